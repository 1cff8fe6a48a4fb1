package dev.jspirv.bitcode.stream;

/** Says what is wrong with the record being read. Whoever catches it knows where that is. */
public final class MalformedBitcodeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MalformedBitcodeException(String problem) {
    super(problem);
  }
}
