package dev.jspirv.reader.debug;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.List;

/** Meets the demands that LLVM, unlike SPIR-V, makes of the debug information in a body. */
final class BodyRepairs {
  private BodyRepairs() {}

  static void apply(Function function) {
    MdNode subprogram = function.metadata("dbg");
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      moveRecordsPastPhis(block);
      if (subprogram != null) {
        locateCalls(block, subprogram);
      }
    }
  }

  /** SPIR-V lets a variable's location come between phis, and LLVM does not. */
  private static void moveRecordsPastPhis(BasicBlock block) {
    List<DebugRecord> early = List.of();
    for (Instruction at = block.first(); at instanceof Phi; at = at.next()) {
      if (at.hasDebugRecords()) {
        early = early.isEmpty() ? new ArrayList<>() : early;
        early.addAll(at.debugRecords());
        at.setDebugRecords(List.of());
      }
    }
    if (!early.isEmpty()) {
      Instruction first = block.firstNonPhi();
      early.addAll(first.debugRecords());
      first.setDebugRecords(early);
    }
  }

  /** LLVM wants a location on every call that it could inline into a described function. */
  private static void locateCalls(BasicBlock block, MdNode subprogram) {
    for (Instruction at = block.first(); at != null; at = at.next()) {
      if (at.debugLocation() == null
          && at instanceof Call call
          && call.callee() instanceof Function callee
          && callee.metadata("dbg") != null) {
        call.setDebugLocation(callee.module().metadata().location(0, 0, subprogram, null));
      }
    }
  }
}
