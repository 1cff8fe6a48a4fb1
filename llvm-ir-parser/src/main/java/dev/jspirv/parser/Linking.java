package dev.jspirv.parser;

import dev.jspirv.ir.DllStorage;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.ThreadLocalMode;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.Visibility;
import org.jspecify.annotations.Nullable;

/** The keywords that say how a global is linked. They are written before the global can be made. */
final class Linking {
  private @Nullable Linkage linkage;
  private boolean dsoLocal;
  private Visibility visibility = Visibility.DEFAULT;
  private DllStorage dllStorage = DllStorage.DEFAULT;
  private ThreadLocalMode threadLocalMode = ThreadLocalMode.NONE;
  private UnnamedAddress unnamedAddress = UnnamedAddress.NONE;

  void linkage(long keyword) {
    linkage = (Linkage) Keywords.meaning(keyword);
  }

  void dsoLocal() {
    dsoLocal = true;
  }

  void visibility(long keyword) {
    visibility = (Visibility) Keywords.meaning(keyword);
  }

  void dllStorage(long keyword) {
    dllStorage = (DllStorage) Keywords.meaning(keyword);
  }

  void unnamedAddress(long keyword) {
    unnamedAddress = (UnnamedAddress) Keywords.meaning(keyword);
  }

  void threadLocal(Source source, long model) {
    String spelling = "thread_local" + (model == Token.NONE ? "" : "(" + source.text(model) + ")");
    for (ThreadLocalMode mode : ThreadLocalMode.values()) {
      if (mode.keyword().equals(spelling)) {
        threadLocalMode = mode;
        return;
      }
    }
    throw source.error(model, "expected localdynamic, initialexec or localexec");
  }

  /** Whether the linkage that was written is one that only a declaration has. */
  boolean declares() {
    return linkage == Linkage.EXTERNAL || linkage == Linkage.EXTERN_WEAK;
  }

  void applyTo(GlobalValue global) {
    global.setLinkage(linkage == null ? Linkage.EXTERNAL : linkage);
    global.setDsoLocal(dsoLocal);
    global.setVisibility(visibility);
    global.setDllStorage(dllStorage);
    global.setThreadLocalMode(threadLocalMode);
    global.setUnnamedAddress(unnamedAddress);
    if (global.hasLocalLinkage() && visibility != Visibility.DEFAULT) {
      throw new IrException("symbol with local linkage must have default visibility", global);
    }
  }
}
