package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.write.Section;
import java.util.List;

/**
 * Pipes that lead to hardware outside the device: {@code !io_pipe_id} on the pipe's storage. Such a
 * pipe cannot work as an ordinary one, so it is refused without the extension.
 */
@SpirvExtension(
    name = IoPipes.NAME,
    summary = "Pipes that lead to hardware outside the device",
    aliases = {"SPV_ALTERA_io_pipes"},
    metadata = {IoPipes.KIND})
public final class IoPipes implements Extension {
  static final String NAME = "SPV_INTEL_io_pipes";
  static final String KIND = "io_pipe_id";

  @Override
  public void afterVariable(GlobalVariable variable, int id, Emitter emitter) {
    MdNode node = variable.metadata(KIND);
    if (node == null) {
      return;
    }
    int[] port = MetadataLiterals.integers(node, 0);
    if (port == null || port.length != 1) {
      throw new IrException("!" + KIND + " must hold one integer", variable);
    }
    emitter
        .spirv()
        .beginDecoration(id, Decoration.IOPipeStorageALTERA)
        .add(port)
        .intern(Section.DECORATIONS);
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    for (Annotation stated : decorations) {
      if (stated.decoration() == Decoration.IOPipeStorageALTERA
          && value instanceof GlobalVariable storage) {
        storage.setMetadata(KIND, MetadataLiterals.tuple(in.module(), stated.operand(0)));
      }
    }
  }
}
