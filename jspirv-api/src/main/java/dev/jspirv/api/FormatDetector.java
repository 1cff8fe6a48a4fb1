package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.bitcode.BitcodeReader;
import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.text.TextForm;
import org.jspecify.annotations.Nullable;

/** Tells from its first bytes what a file holds. */
final class FormatDetector {
  private static final String BYTE_ORDER_MARK = "\357\273\277";

  /** More than the longest opening below. */
  private static final int PEEK = 32;

  /** Files that get passed by mistake: pairs of how one starts and what it is. */
  private static final String[] STRANGERS = {
    "\177ELF",
    "an ELF object or executable; compile with -emit-llvm to get LLVM IR",
    "\317\372\355\376",
    "a Mach-O object; compile with -emit-llvm to get LLVM IR",
    "MZ",
    "a Windows executable",
    "d\206",
    "a COFF object; compile with -emit-llvm to get LLVM IR",
    "!<arch>",
    "an archive; extract its members with llvm-ar",
    "__CLANG_OFFLOAD_BUNDLE__",
    "an offload bundle; unpack it with clang-offload-bundler",
    "\020\377\020\255",
    "an offload binary; unpack it with llvm-offload-binary",
    "PK\003\004",
    "a zip archive; unpack it first",
    "\037\213",
    "compressed with gzip; unpack it first",
    "\3757zXZ",
    "compressed with xz; unpack it first",
    "\050\265\057\375",
    "compressed with zstd; unpack it first",
    "version https://git-lfs",
    "a Git LFS pointer; fetch the file with git lfs pull",
    "\377\376",
    "UTF-16 text; save it as UTF-8",
    "\376\377",
    "UTF-16 text; save it as UTF-8",
  };

  private static final String[] C_OPENINGS = {
    "//",
    "#include",
    "#define",
    "#pragma",
    "#if",
    "#version",
    "__attribute__",
    "kernel ",
    "__kernel ",
    "void ",
    "int ",
    "static ",
    "typedef ",
    "struct ",
    "template",
    "namespace ",
    "using ",
    "extern ",
  };

  private static final String[] LLVM_OPENINGS = {
    "source_filename", "target ", "define ", "declare ", "@", "$", "!"
  };

  private FormatDetector() {}

  /** Returns the format that the bytes announce. LLVM IR text announces nothing: it is the rest. */
  static Format detect(byte[] bytes) {
    if (BitcodeReader.isBitcode(bytes)) {
      return Format.LLVM_BITCODE;
    }
    if (SpirvBinary.isBinary(bytes)) {
      return Format.SPIRV_BINARY;
    }
    if (opensWithAny(bytes, LLVM_OPENINGS)) {
      return Format.LLVM_TEXT;
    }
    if (TextForm.isText(bytes)) {
      return Format.SPIRV_TEXT;
    }
    return Assembler.isAssembly(bytes) ? Format.SPIRV_ASSEMBLY : Format.LLVM_TEXT;
  }

  /** Says what the bytes are, if they are recognisably no module. */
  static @Nullable String describeStranger(byte[] bytes) {
    String magic = peek(bytes, 0);
    for (int i = 0; i < STRANGERS.length; i += 2) {
      if (magic.startsWith(STRANGERS[i])) {
        return STRANGERS[i + 1];
      }
    }
    if (isWideText(magic)) {
      return "UTF-16 text; save it as UTF-8";
    }
    return opensWithAny(bytes, C_OPENINGS)
        ? "source code; compile it first, as in: clang -target spir64 -c -emit-llvm"
        : null;
  }

  /** Without its byte order mark, UTF-16 shows by a zero in every other byte. */
  private static boolean isWideText(String start) {
    for (int i = 0; i + 1 < start.length(); i += 2) {
      if ((start.charAt(i) == 0) == (start.charAt(i + 1) == 0)) {
        return false;
      }
    }
    return start.length() == PEEK;
  }

  static boolean opensAsLlvmText(byte[] bytes) {
    return opensWithAny(bytes, LLVM_OPENINGS);
  }

  private static boolean opensWithAny(byte[] bytes, String[] starts) {
    String opening = opening(bytes);
    for (String start : starts) {
      if (opening.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  /** The start of the text after blank space and comments. */
  private static String opening(byte[] bytes) {
    int at = peek(bytes, 0).startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    for (boolean inComment = false; at < bytes.length; at++) {
      byte c = bytes[at];
      inComment = c == ';' || (inComment && c != '\n' && c != '\r');
      if (!inComment && !Character.isWhitespace(c)) {
        break;
      }
    }
    return peek(bytes, at);
  }

  private static String peek(byte[] bytes, int at) {
    return new String(bytes, at, Math.min(PEEK, bytes.length - at), ISO_8859_1);
  }
}
