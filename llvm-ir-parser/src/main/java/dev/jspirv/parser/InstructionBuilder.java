package dev.jspirv.parser;

import dev.jspirv.ir.Compare;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import java.util.List;

/** Makes the instructions that neither access memory nor call. A keyword gives the opcode. */
final class InstructionBuilder {
  private final Source source;
  private final IrModule module;
  private final TypeTable types;
  private final Type voidType;

  InstructionBuilder(Source source, IrModule module) {
    this.source = source;
    this.module = module;
    this.types = module.types();
    this.voidType = types.voidType();
  }

  /** An instruction whose type follows from its operands. */
  Instruction operation(long keyword, int flags, Value... operands) {
    Opcode opcode = Keywords.opcode(keyword);
    Type type = Operations.resultType(types, opcode, operands);
    return flagged(new Instruction(module, opcode, type, operands), flags, keyword);
  }

  /** An instruction that has no result. */
  Instruction statement(long keyword, Value[] operands) {
    return new Instruction(module, Keywords.opcode(keyword), voidType, operands);
  }

  Instruction cast(long keyword, int flags, Value operand, Type type) {
    return flagged(
        new Instruction(module, Keywords.opcode(keyword), type, operand), flags, keyword);
  }

  Instruction compare(long keyword, int flags, long word, Value left, Value right) {
    Predicate predicate = Operations.predicate(source, keyword, word);
    return flagged(new Compare(module, predicate, left, right), flags, keyword);
  }

  Instruction phi(long keyword, int flags, Type type, Value[] operands) {
    return flagged(new Phi(module, type, operands), flags, keyword);
  }

  Instruction address(long keyword, int flags, Type sourceType, Value[] operands) {
    if (!operands[0].type().scalar().isPointer()) {
      throw source.error(keyword, "base of getelementptr must be a pointer");
    }
    return flagged(new GetElementPtr(module, sourceType, operands), flags, keyword);
  }

  Instruction member(long keyword, List<Integer> indices, Value... operands) {
    Opcode opcode = Keywords.opcode(keyword);
    int[] path = new int[indices.size()];
    for (int i = 0; i < path.length; i++) {
      path[i] = indices.get(i);
    }
    Type member = MemberAccess.memberType(operands[0].type(), path);
    if (member == null) {
      throw source.error(keyword, "invalid indices for " + opcode.keyword());
    }
    Type type = opcode == Opcode.EXTRACT_VALUE ? member : operands[0].type();
    return new MemberAccess(module, opcode, type, path, operands);
  }

  /** An instruction of exception handling whose result is a token. */
  Instruction pad(long keyword, int flags, Value[] operands) {
    Type token = types.primitive(TypeKind.TOKEN);
    Instruction pad = new Instruction(module, Keywords.opcode(keyword), token, operands);
    pad.setFlags(flags);
    return pad;
  }

  Instruction landingPad(Type type, int flags, Value[] clauses) {
    Instruction pad = new Instruction(module, Opcode.LANDING_PAD, type, clauses);
    pad.setFlags(flags);
    return pad;
  }

  private static Instruction flagged(Instruction instruction, int flags, long keyword) {
    instruction.setFlags(Operations.flags(instruction.opcode(), flags, Token.offset(keyword)));
    return instruction;
  }
}
