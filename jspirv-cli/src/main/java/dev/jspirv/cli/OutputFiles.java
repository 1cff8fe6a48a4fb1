package dev.jspirv.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files whole or not at all: the bytes go to a new file, which then takes the name. */
final class OutputFiles {
  private static final int MOST_LINKS = 40;

  private final Set<Path> unfinished = new HashSet<>();
  private boolean abandoned;

  void write(Path file, Content content) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
      // A device, pipe or open file must be written to, never replaced.
      try (OutputStream out = Files.newOutputStream(target, APPEND)) {
        content.writeTo(out);
      }
    } else {
      replace(target, content);
    }
  }

  /** Whether this is where names like {@code /dev/stdout} lead. */
  private static boolean isDescriptor(Path file) {
    return file.startsWith("/dev/fd") || file.startsWith("/proc");
  }

  private void replace(Path target, Content content) throws IOException {
    // Files.createTempFile would make the result private, and starts a SecureRandom.
    Path temporary =
        target.resolveSibling(
            ".jspirv-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      try (OutputStream out = create(temporary)) {
        keepPermissions(target, temporary);
        content.writeTo(out);
      }
      Files.move(temporary, target, ATOMIC_MOVE);
    } catch (IOException | OutOfMemoryError e) {
      Files.deleteIfExists(temporary);
      throw e;
    } finally {
      forget(temporary);
    }
  }

  private static void keepPermissions(Path old, Path successor) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
    if (view != null && Files.exists(old)) {
      Set<PosixFilePermission> permissions = view.readAttributes().permissions();
      if (!permissions.equals(Files.getPosixFilePermissions(successor))) {
        Files.setPosixFilePermissions(successor, permissions);
      }
    }
  }

  private synchronized OutputStream create(Path temporary) throws IOException {
    if (abandoned) {
      throw new IOException("Interrupted");
    }
    unfinished.add(temporary);
    return Files.newOutputStream(temporary, CREATE_NEW);
  }

  private synchronized void forget(Path temporary) {
    unfinished.remove(temporary);
  }

  /** Removes what is half written and starts nothing more, since the process is ending. */
  synchronized void abandon() {
    abandoned = true;
    for (Path temporary : unfinished) {
      temporary.toFile().delete();
    }
  }
}
