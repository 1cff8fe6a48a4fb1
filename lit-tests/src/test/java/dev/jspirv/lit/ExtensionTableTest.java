package dev.jspirv.lit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.common.catalog.ExtensionEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The manual lists the extensions that the code has. {@code -Dgolden.update} rewrites the list. */
class ExtensionTableTest {
  private static final Path PAGE = TestFiles.PROJECT.resolve("docs/extensions.md");
  private static final String HEADER = "| Extension | In `+all` | Provides |\n|---|---|---|\n";

  @Test
  void manualListsEveryExtension() throws IOException {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    assertTrue(page.contains(HEADER), "the table has lost its header");
    int start = page.indexOf(HEADER) + HEADER.length();
    int end = page.indexOf("\n\n", start) + 1;
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(PAGE, page.substring(0, start) + rows() + page.substring(end));
    } else {
      assertEquals(rows(), page.substring(start, end), "-Dgolden.update rewrites " + PAGE);
    }
  }

  private static String rows() {
    StringBuilder rows = new StringBuilder();
    for (ExtensionEntry entry : ExtensionCatalog.entries()) {
      rows.append("| `").append(entry.name()).append('`');
      for (String alias : entry.aliases()) {
        rows.append(", `").append(alias).append('`');
      }
      rows.append(entry.inAll() ? " | yes | " : " | no | ").append(entry.summary()).append(" |\n");
    }
    return rows.toString();
  }
}
