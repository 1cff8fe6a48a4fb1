package dev.jspirv.parser;

import static dev.jspirv.parser.Texts.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jspirv.ir.IrException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each text, a tilde stands before the byte at which the error is to be reported. */
class ErrorTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          ~hello => expected top-level entity
          @g = global i8 0 ~? => unexpected character
          @g = global [1 x i8] c~"a => end of file in string constant
          ~/* open => unterminated comment
          target ~layout => expected 'triple' or 'datalayout'
          @g = global ~flaot 0.0 => expected type
          @g = global [2 ~i8] undef => expected 'x'
          @g = global ~i0 0 => bitwidth for integer type out of range
          @g = global i8~ => expected value token
          @g = global float ~0.1 => floating point constant invalid for type
          @g = global float ~1.0e => malformed floating point constant
          @g = global float ~1 => integer constant must have integer type
          @g = global i8 ~null => null must be a pointer type
          @g = global [2 x i8] ~[i8 1] => initializer has 1 elements, which does not match '[2 x i8]'
          @g = global i8 ~bitcast (i16 0 to i8) => invalid cast opcode for cast from 'i16' to 'i8'
          @g = global i8 0, align ~3 => alignment is not a power of two
          @g = global ptr ~@h => use of undefined value '@h'
          @g = external global ~%t => use of undefined type named 't'
          @g = global i8 0, ~comdat => use of undefined comdat '$g'
          @g = global i8 0 ~@g = global i8 0 => redefinition of global '@g'
          %t = type {} ~%t = type {} => redefinition of type
          declare ~spir_kernl void @f() => expected type, but found 'spir_kernl'
          declare nofpclass(~0) float @f() => invalid mask value for 'nofpclass'
          declare void @f(..., ~i8) => expected ')' at end of argument list
          declare internal void ~@f() => invalid linkage for function declaration
          define void @f() { ~} => function body requires at least one basic block
          !n = !{~!1} => use of undefined metadata '!1'
          !0 = !{} ~!0 = !{} => Metadata id is already used
          !0 = ~!DIThing() => expected metadata type
          !0 = !DIFile(filename: "a"~) => missing required field 'directory'
          !0 = !DIFile(filename: ~1) => expected string constant for 'filename'
          !0 = !DILocation(line: 1, ~line: 2) => field 'line' cannot be specified more than once
          !0 = !DILocation(column: ~65536) => value too large, limit is 65535
          !0 = !DIBasicType(tag: ~DW_TAG_no) => invalid value 'DW_TAG_no' for 'tag'
          """)
  void inModule(String marked, String message) {
    assertError(marked, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          %y = ~frobnicate i8 %x => expected instruction opcode
          ~frobnicate i8 %x => expected instruction opcode
          %y = add i8 %x, 1 ~next: => expected instruction opcode
          %y = add i8 %x ~1 => expected ','
          %y = add i8 %x, ~%z => use of undefined value '%z'
          %y = add i16 ~%x, 1 => '%x' defined with type 'i8' but expected 'i16'
          ~%x = add i8 1, 1 => multiple definition of local value named 'x'
          ~%0 = add i8 1, 1 => value expected to be numbered '%1' or greater
          ~%4000000000 = add i8 1, 1 => invalid value number (too large)
          ~%y = store i8 0, ptr null => instructions returning void cannot have a name
          %y = ~add fast i8 %x, 1 => invalid flag for 'add'
          %y = icmp ~oeq i8 %x, 1 => expected icmp predicate (e.g. 'eq')
          %y = ~extractvalue { i8 } undef, 1 => invalid indices for extractvalue
          %y = ~load atomic i8, ptr null, align 1 => Expected ordering on atomic instruction
          br label ~%x => '%x' is not a basic block
          br label ~%nowhere => use of undefined value '%nowhere'
          ~call void (i8) @f() => not enough parameters specified for call
          call void @f(i8 1) ~sotre i8 0 => unexpected 'sotre'
          """)
  void inFunction(String marked, String message) {
    assertError("define void @f(i8 %x) {\n" + marked + "\nret void\n}", message);
  }

  private static void assertError(String marked, String message) {
    IrException error = assertThrows(IrException.class, () -> parse(marked.replace("~", "")));
    assertEquals(message, error.getMessage());
    assertEquals(marked.indexOf('~'), error.sourceOffset());
  }
}
