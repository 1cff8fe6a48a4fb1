<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jspirv</groupId>
    <artifactId>jspirv-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>llvm-ir-parser</artifactId>
  <description>The ANTLR grammar of LLVM IR text</description>

  <properties>
    <module.name>dev.jspirv.parser</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>llvm-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Only the tool is needed: the parser that it writes uses no ANTLR runtime. -->
      <groupId>org.antlr</groupId>
      <artifactId>antlr4</artifactId>
      <version>${antlr.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- ANTLR's own plugin cannot put our code template ahead of the stock one. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>generate-parser</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>src/main/antlr4</workingDirectory>
              <classpathScope>compile</classpathScope>
              <commandlineArgs>
                -XX:TieredStopAtLevel=1 -classpath ".${path.separator}%classpath" org.antlr.v4.Tool
                -Werror -no-listener -package dev.jspirv.parser -lib imports
                -o ../../../target/generated-sources/antlr4 dev/jspirv/parser/LlvmIr.g4
              </commandlineArgs>
              <sourceRoot>${project.build.directory}/generated-sources/antlr4</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
