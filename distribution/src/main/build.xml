<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by this module's pom.xml, whose properties and class paths it uses. -->
<project default="archives">
  <property name="top" location="../target"/>
  <property name="home" location="${top}/jspirv"/>
  <property name="jar" location="${home}/lib/jspirv.jar"/>
  <property name="picocli" location="target/picocli-${picocli.version}"/>

  <!-- picocli is released as Java 5 class files, which the JVM leaves out of its start-up cache. -->
  <target name="picocli">
    <unzip src="${info.picocli:picocli:jar:sources}" dest="${picocli}" overwrite="false">
      <patternset includes="picocli/CommandLine.java"/>
    </unzip>
    <javac srcdir="${picocli}" release="17" encoding="UTF-8" debug="true" nowarn="true"
           includeantruntime="false">
      <compilerarg line="-XDstringConcat=inline -XDsuppressNotes -Xlint:none"/>
    </javac>
  </target>

  <target name="jar" depends="picocli">
    <delete dir="${home}" removeNotFollowedSymlinks="true" followSymlinks="false"/>
    <delete dir="target/merged"/>
    <unzip dest="target/merged">
      <restrict>
        <path refid="maven.runtime.classpath"/>
        <name name="*.jar"/>
      </restrict>
      <patternset includes="dev/** com/google/common/** com/google/thirdparty/** META-INF/LICENSE"/>
    </unzip>
    <jar destfile="${jar}" duplicate="preserve" compress="false"
         modificationtime="2027-01-01T00:00:00">
      <manifest>
        <attribute name="Created-By" value="jspirv"/>
        <attribute name="Main-Class" value="dev.jspirv.cli.Main"/>
        <attribute name="Implementation-Version" value="${project.version}"/>
      </manifest>
      <fileset dir="${picocli}" includes="**/*.class"/>
      <fileset dir="target/merged"/>
    </jar>
  </target>

  <target name="layout" depends="jar">
    <checksum file="${jar}" algorithm="SHA-1" property="build"/>
    <copy todir="${home}/bin">
      <fileset dir="src/main/bin"/>
      <filterset>
        <filter token="BUILD" value="${build}"/>
      </filterset>
    </copy>
    <chmod file="${home}/bin/jspirv" perm="755"/>
    <java classname="dev.jspirv.cli.Manuals" classpath="${jar}" fork="true" failonerror="true">
      <arg file="${home}/share"/>
    </java>
    <copy todir="${home}/share/doc/jspirv">
      <fileset dir=".." includes="README.md CHANGELOG.md docs/**"/>
    </copy>
    <mkdir dir="${home}/compat"/>
    <symlink link="${home}/compat/llvm-spirv" resource="../bin/jspirv" failonerror="false"/>
    <symlink link="${home}/compat/llvm-spirv-22" resource="../bin/jspirv" failonerror="false"/>
  </target>

  <!-- Archives hold no links, so there compat/ has a script that calls the launcher. -->
  <target name="archives" depends="layout">
    <property name="name" value="jspirv-${project.version}"/>
    <!-- With fixed times in it, an old archive would always look up to date. -->
    <delete file="${top}/${name}.zip"/>
    <delete file="${top}/${name}.tar.gz"/>
    <zip destfile="${top}/${name}.zip" modificationtime="2027-01-01T00:00:00">
      <zipfileset dir="${home}" prefix="${name}" excludes="bin/jspirv compat/**"/>
      <zipfileset file="${home}/bin/jspirv" fullpath="${name}/bin/jspirv" filemode="755"/>
      <zipfileset file="src/main/compat" fullpath="${name}/compat/llvm-spirv" filemode="755"/>
      <zipfileset file="src/main/compat" fullpath="${name}/compat/llvm-spirv-22" filemode="755"/>
    </zip>
    <tar destfile="${top}/${name}.tar.gz" compression="gzip" longfile="posix">
      <zipfileset src="${top}/${name}.zip"/>
    </tar>
  </target>
</project>
