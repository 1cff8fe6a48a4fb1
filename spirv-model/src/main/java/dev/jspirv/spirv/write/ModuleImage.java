package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Op;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * A module's instructions in their final order. Its size is known before its words are copied, so
 * the output is allocated once and exactly. It keeps nothing else of a translation alive.
 */
public final class ModuleImage {
  /** Buffers and streams are slow to take a few words, so they get batches of this many. */
  private static final int BATCH_WORDS = 1 << 15;

  private final int[] header;
  private final Arena arena;

  /** Instructions that are neighbours in the arena too: pairs of a handle and a count of words. */
  private final IntList runs = new IntList();

  private int runStart;
  private int runWords;
  private int size;

  ModuleImage(int[] header, Arena arena) {
    this.header = header;
    this.arena = arena;
    size = header.length;
  }

  /** Appends an instruction, with continuations if it is too long for one. */
  void add(int handle) {
    int length = arena.length(handle);
    if (length >= SpirvBinary.MAX_WORD_COUNT) {
      addInParts(handle, length);
      return;
    }
    if (!Arena.follows(handle, runStart, runWords)) {
      endRun();
      runStart = handle;
    }
    runWords += 1 + length;
  }

  /** Must follow the last instruction. */
  void endRun() {
    if (runWords > 0) {
      runs.add(runStart);
      runs.add(runWords);
      size += runWords;
      runWords = 0;
    }
  }

  /** Appends an instruction that the builder does not hold. */
  void add(Op op, int[] body) {
    add(arena.add(op, body, body.length));
  }

  private void addInParts(int handle, int length) {
    Op op = arena.op(handle);
    Op continuation = Objects.requireNonNull(SpirvBinary.continuation(op));
    int end = Arena.body(handle) + length;
    for (int from = Arena.body(handle); from < end; op = continuation) {
      int to = Math.min(end, from + SpirvBinary.MAX_WORD_COUNT - 1);
      add(op, Arrays.copyOfRange(arena.words(handle), from, to));
      from = to;
    }
  }

  public int[] toWords() {
    int[] words = new int[size];
    copyTo(IntBuffer.wrap(words));
    return words;
  }

  /** The binary form, in little-endian order. */
  public byte[] toBytes() {
    byte[] bytes = new byte[Math.multiplyExact(size, Integer.BYTES)];
    copyTo(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer());
    return bytes;
  }

  /** Writes what {@link #toBytes} gives, without holding all of it. */
  public void writeTo(OutputStream out) throws IOException {
    IntList batch = firstBatch();
    ByteBuffer bytes = ByteBuffer.allocate(0);
    for (int next = fill(batch, 0); !batch.isEmpty(); next = refill(batch, next)) {
      if (bytes.capacity() < batch.size() * Integer.BYTES) {
        bytes = ByteBuffer.allocate(batch.array().length * Integer.BYTES);
      }
      bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(batch.array(), 0, batch.size());
      out.write(bytes.array(), 0, batch.size() * Integer.BYTES);
    }
  }

  private void copyTo(IntBuffer out) {
    IntList batch = firstBatch();
    for (int next = fill(batch, 0); !batch.isEmpty(); next = refill(batch, next)) {
      out.put(batch.array(), 0, batch.size());
    }
  }

  private IntList firstBatch() {
    IntList batch = new IntList(Math.min(size, 2 * BATCH_WORDS));
    batch.add(header, 0, header.length);
    return batch;
  }

  private int refill(IntList batch, int first) {
    batch.clear();
    return fill(batch, first);
  }

  /** Gathers the runs from {@code first} on, and returns the first that is left. */
  private int fill(IntList batch, int first) {
    int next = first;
    for (; next < runs.size() && batch.size() < BATCH_WORDS; next += 2) {
      int handle = runs.get(next);
      batch.add(arena.words(handle), Arena.start(handle), runs.get(next + 1));
    }
    return next;
  }
}
