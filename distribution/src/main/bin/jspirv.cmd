@echo off
rem Starts jspirv on the Java in JAVA_HOME, or else on PATH. JSPIRV_OPTS adds JVM options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xlog:disable -XX:MaxRAMPercentage=75 %JSPIRV_OPTS% -jar "%~dp0..\lib\jspirv.jar" %*
exit /b %ERRORLEVEL%
