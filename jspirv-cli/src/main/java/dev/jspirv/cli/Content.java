package dev.jspirv.cli;

import java.io.IOException;
import java.io.OutputStream;

/** What goes into a file or to standard output. */
interface Content {
  void writeTo(OutputStream out) throws IOException;
}
