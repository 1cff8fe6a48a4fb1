package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.NodeWalk;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks how debug information is tied to the code, and every node that the code reaches. */
final class DebugRules {
  private final IrModule module;
  private final NodeWalk walk;
  private final BitSet listedUnits = new BitSet();
  private final BitSet attached = new BitSet();

  /** By index, the subprogram that a scope lies in, or that a location was inlined into. */
  private final @Nullable MdNode[] subprograms;

  private @Nullable MdNode lastLocation;

  DebugRules(IrModule module) {
    this.module = module;
    this.walk = new NodeWalk(module.metadata());
    this.subprograms = new MdNode[module.metadata().count()];
  }

  void check() {
    List<MdNode> units = module.namedNodes("llvm.dbg.cu");
    for (MdNode unit : units) {
      if (!unit.is(MdKind.COMPILE_UNIT)) {
        throw new IrException("!llvm.dbg.cu lists what is no DICompileUnit");
      }
      listedUnits.set(unit.index());
    }
    for (MdNode unit : units) {
      reach(unit);
    }
    for (GlobalVariable variable : module.variables()) {
      Attachments attachments = variable.attachments();
      for (int i = 0; i < attachments.size(); i++) {
        if (attachments.kind(i).equals("dbg")) {
          expect(attachments.node(i), MdKind.GLOBAL_VARIABLE_EXPRESSION, variable);
        }
      }
    }
    for (Function function : module.functions()) {
      checkFunction(function);
    }
  }

  private void checkFunction(Function function) {
    MdNode subprogram = function.metadata("dbg");
    if (subprogram != null) {
      expect(subprogram, MdKind.SUBPROGRAM, function);
      if (!function.isDeclaration()) {
        require(subprogram.isDistinct(), "a definition needs a distinct DISubprogram", function);
        require(!attached.get(subprogram.index()), "two functions share a DISubprogram", function);
        attached.set(subprogram.index());
      }
    }
    lastLocation = null;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        checkLocation(at.debugLocation(), subprogram, at);
        for (int i = 0; i < at.debugRecordCount(); i++) {
          checkLocation(at.debugRecord(i).location(), subprogram, at);
          checkRecord(at.debugRecord(i), at);
        }
      }
    }
  }

  private void checkLocation(
      @Nullable MdNode location, @Nullable MdNode subprogram, Instruction user) {
    if (location == null || location == lastLocation) {
      return;
    }
    lastLocation = location;
    expect(location, MdKind.LOCATION, user);
    require(
        subprogram == null || subprogramOf(location).equals(subprogram),
        "a location lies in the DISubprogram of another function",
        user);
  }

  private void checkRecord(DebugRecord debugRecord, Instruction user) {
    MdNode subject;
    if (debugRecord.kind() == DebugRecord.Kind.LABEL) {
      subject = expect(debugRecord.operand(0), MdKind.LABEL, user);
    } else {
      subject = expect(debugRecord.operand(1), MdKind.LOCAL_VARIABLE, user);
      expect(debugRecord.operand(2), MdKind.EXPRESSION, user);
    }
    if (debugRecord.kind() == DebugRecord.Kind.ASSIGN) {
      expect(debugRecord.operand(3), MdKind.ASSIGN_ID, user);
      expect(debugRecord.operand(5), MdKind.EXPRESSION, user);
    }
    MdNode scope = ((DiLocation) debugRecord.location()).scope();
    require(
        subprogramOf(subject).equals(subprogramOf(scope)),
        "a #dbg_ record and its location lie in different subprograms",
        user);
  }

  private MdNode expect(Metadata operand, MdKind kind, Value user) {
    if (!(operand instanceof MdNode node) || !node.is(kind)) {
      throw new IrException("expected a " + kind.keyword(), user);
    }
    reach(node);
    return node;
  }

  /** Checks the nodes that are new among those that this one leads to. */
  private void reach(MdNode root) {
    walk.add(root);
    for (MdNode node = walk.next(); node != null; node = walk.next()) {
      DebugNodeRules.check(node);
      switch (node.kind()) {
        case COMPILE_UNIT ->
            DebugNodeRules.require(listedUnits.get(node.index()), node, "is not in !llvm.dbg.cu");
        case LOCATION, LEXICAL_BLOCK, LEXICAL_BLOCK_FILE -> subprogramOf(node);
        default -> {}
      }
    }
  }

  private MdNode subprogramOf(MdNode start) {
    MdNode end = subprograms[start.index()];
    return end != null ? end : traceSubprogram(start);
  }

  /** Follows a chain to its end, and notes that end for every link so that none is walked twice. */
  private MdNode traceSubprogram(MdNode start) {
    MdNode end = start;
    for (int steps = 0; !end.is(MdKind.SUBPROGRAM); steps++) {
      DebugNodeRules.require(steps <= subprograms.length, start, "lies within itself");
      MdNode known = subprograms[end.index()];
      end = known != null ? known : outer(end);
    }
    for (MdNode at = start; !at.equals(end) && subprograms[at.index()] == null; at = outer(at)) {
      subprograms[at.index()] = end;
    }
    return end;
  }

  private static MdNode outer(MdNode node) {
    if (node instanceof DiLocation location) {
      DiLocation call = location.inlinedAt();
      return call != null ? call : location.scope();
    }
    MdNode scope = node.node(MdField.SCOPE);
    if (scope == null) {
      throw new IrException("a local scope lies in no DISubprogram");
    }
    return scope;
  }
}
