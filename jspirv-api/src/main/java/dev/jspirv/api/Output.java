package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.bitcode.stream.Bitstream;
import dev.jspirv.spirv.write.ModuleImage;
import java.io.IOException;
import java.io.OutputStream;

/** A module that a {@link Translator} has written, in the {@link Format} that was asked for. */
public abstract sealed class Output {
  private Output() {}

  static Output of(byte[] bytes) {
    return new Bytes(bytes);
  }

  static Output of(ModuleImage image) {
    return new Image(image);
  }

  static Output of(Bitstream bitcode) {
    return new Bitcode(bitcode);
  }

  /** Returns the module in a new array. */
  public abstract byte[] toBytes();

  /** Returns a module in one of the text formats. */
  public final String toText() {
    return new String(toBytes(), UTF_8);
  }

  /** Writes the module without making a copy of it, and leaves the stream open. */
  public abstract void writeTo(OutputStream out) throws IOException;

  private static final class Bytes extends Output {
    /** The JDK passes a write to a file through a native buffer of its size, which it keeps. */
    private static final int PIECE = 1 << 17;

    private final byte[] bytes;

    Bytes(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public byte[] toBytes() {
      return bytes.clone();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      for (int done = 0, count; done < bytes.length; done += count) {
        count = Math.min(PIECE, bytes.length - done);
        out.write(bytes, done, count);
      }
    }
  }

  private static final class Image extends Output {
    private final ModuleImage image;

    Image(ModuleImage image) {
      this.image = image;
    }

    @Override
    public byte[] toBytes() {
      return image.toBytes();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      image.writeTo(out);
    }
  }

  private static final class Bitcode extends Output {
    private final Bitstream bitcode;

    Bitcode(Bitstream bitcode) {
      this.bitcode = bitcode;
    }

    @Override
    public byte[] toBytes() {
      return bitcode.toBytes();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      bitcode.writeTo(out);
    }
  }
}
