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

  <artifactId>fuzz</artifactId>
  <description>Jazzer targets for the readers and the translation behind them</description>

  <properties>
    <fuzz.seconds>1200</fuzz.seconds>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.jspirv</groupId>
      <artifactId>jspirv-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- -Dfuzz=NAME writes the seeds and runs NAMEFuzzer. No other build needs Jazzer. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
            </configuration>
            <executions>
              <execution>
                <id>seed</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-classpath %classpath dev.jspirv.fuzz.Seeds .. target/corpus</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>fuzz</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>
                    -Xmx512m -classpath %classpath com.code_intelligence.jazzer.Jazzer
                    --target_class=dev.jspirv.fuzz.${fuzz}Fuzzer
                    --instrumentation_includes=dev.jspirv.** --reproducer_path=target
                    -artifact_prefix=findings/ -timeout=20 -report_slow_units=20 -max_len=16384
                    -max_total_time=${fuzz.seconds} target/corpus/${fuzz}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
