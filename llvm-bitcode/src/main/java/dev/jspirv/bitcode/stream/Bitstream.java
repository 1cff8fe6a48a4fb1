package dev.jspirv.bitcode.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** The bytes that a {@link BitWriter} has written, still in its pages. */
public final class Bitstream {
  private final List<ByteBuffer> pieces;

  Bitstream(List<ByteBuffer> pieces) {
    this.pieces = List.copyOf(pieces);
  }

  public byte[] toBytes() {
    int size = 0;
    for (ByteBuffer piece : pieces) {
      size = Math.addExact(size, piece.remaining());
    }
    ByteBuffer whole = ByteBuffer.allocate(size);
    for (ByteBuffer piece : pieces) {
      whole.put(piece.duplicate());
    }
    return whole.array();
  }

  /** Writes what {@link #toBytes} gives, without a copy. */
  public void writeTo(OutputStream out) throws IOException {
    for (ByteBuffer piece : pieces) {
      out.write(piece.array(), piece.arrayOffset() + piece.position(), piece.remaining());
    }
  }
}
