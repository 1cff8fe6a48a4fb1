package dev.jspirv.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs mvnw against a stand-in for Maven, which a server on the loopback address hands out. */
@DisabledOnOs(OS.WINDOWS)
class MavenWrapperTest {
  @TempDir Path home;

  private final AtomicInteger downloads = new AtomicInteger();
  private HttpServer server;
  private Command shell;

  @BeforeEach
  void serveMaven() throws Exception {
    shell = new Command(home);
    shell.set("MVNW", Command.PROJECT.resolve("mvnw"));
    shell
        .run(
            """
        maven=apache-maven-$(sed -n 's/^version=//p' "$MVNW")
        mkdir -p bin $maven/bin
        printf '#!/bin/sh\\necho "downloaded $*"\\n' > $maven/bin/mvn
        printf '#!/bin/sh\\necho "Apache Maven $INSTALLED $*"\\n' > bin/mvn
        chmod +x bin/mvn $maven/bin/mvn
        tar -czf maven.tar.gz $maven
        """)
        .successfulOutput();
    byte[] archive = Files.readAllBytes(home.resolve("maven.tar.gz"));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/maven.tar.gz",
        exchange -> {
          downloads.incrementAndGet();
          exchange.sendResponseHeaders(200, archive.length);
          exchange.getResponseBody().write(archive);
          exchange.close();
        });
    server.start();
    shell.set("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
    shell.set("INSTALLED", "3.6.3");
    shell.set("MVNW_URL", url("maven.tar.gz"));
    shell.set("MVNW_SHA512", Hashing.sha512().hashBytes(archive));
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  private String url(String file) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + file;
  }

  @Test
  void usesARecentMavenFromThePath() throws Exception {
    shell.set("INSTALLED", "3.10.1");
    assertEquals("Apache Maven 3.10.1 verify\n", shell.run("\"$MVNW\" verify").successfulOutput());
    assertEquals(0, downloads.get());
  }

  @Test
  void downloadsOnceInPlaceOfAnOldMaven() throws Exception {
    assertEquals(
        "downloaded a b\ndownloaded c\n",
        shell.run("\"$MVNW\" a b; \"$MVNW\" c").successfulOutput());
    assertEquals(1, downloads.get());
  }

  @Test
  void keepsNothingOfADownloadWithTheWrongChecksum() throws Exception {
    shell.set("MVNW_SHA512", "0");
    Command.Ending ending = shell.run("\"$MVNW\" verify");
    assertEquals(1, ending.status());
    assertTrue(ending.err().contains("wrong SHA-512 checksum"), ending.err());
    assertEquals("", shell.run("ls -A .cache/jspirv").successfulOutput());
  }

  @Test
  void saysWhatToDoWhenTheDownloadFails() throws Exception {
    shell.set("MVNW_URL", url("missing"));
    Command.Ending ending = shell.run("\"$MVNW\" verify");
    assertEquals(1, ending.status());
    assertTrue(ending.err().contains("install Maven 3.8 or newer"), ending.err());
  }
}
