package dev.jspirv.ir;

import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A function, variable or alias. As a value it is its own address. */
public abstract sealed class GlobalValue extends Constant permits GlobalObject, GlobalAlias {
  private final IrModule module;
  private boolean isIntrinsic;
  private int sourceOffset = NO_OFFSET;
  private boolean erased;
  private Linkage linkage = Linkage.EXTERNAL;
  private Visibility visibility = Visibility.DEFAULT;
  private DllStorage dllStorage = DllStorage.DEFAULT;
  private ThreadLocalMode threadLocalMode = ThreadLocalMode.NONE;
  private UnnamedAddress unnamedAddress = UnnamedAddress.NONE;
  private boolean dsoLocal;
  private @Nullable String partition;

  GlobalValue(IrModule module, ValueKind kind, int addressSpace) {
    super(module, kind, module.types().pointer(addressSpace));
    this.module = module;
  }

  public final IrModule module() {
    return module;
  }

  /** The type of what lies at the address. */
  public abstract Type valueType();

  /** Whether another module is to supply the body or initializer. */
  public abstract boolean isDeclaration();

  public final int addressSpace() {
    return ((PointerType) type()).addressSpace();
  }

  /** The name, which is empty for a numbered global. */
  public final String symbol() {
    String name = name();
    return name == null ? "" : name;
  }

  /** Whether the name is one of those that LLVM reserves. */
  public final boolean isIntrinsic() {
    return isIntrinsic;
  }

  /** Takes a name that the module has found free. */
  final void assignName(@Nullable String name) {
    setName(name);
    isIntrinsic = symbol().startsWith("llvm.");
  }

  /** Changes the name. One that is taken gets a numeric suffix, as in LLVM. */
  public final void rename(@Nullable String name) {
    module.rename(this, name);
  }

  /** Deletes this global, which must have no uses left but in metadata. */
  public final void erase() {
    erased = true;
    module.forget(this);
  }

  public final boolean isErased() {
    return erased;
  }

  @Override
  public final int sourceOffset() {
    return sourceOffset;
  }

  public final void setSourceOffset(int sourceOffset) {
    this.sourceOffset = sourceOffset;
  }

  public final boolean hasLocalLinkage() {
    return linkage == Linkage.INTERNAL || linkage == Linkage.PRIVATE;
  }

  public Linkage linkage() {
    return linkage;
  }

  public void setLinkage(Linkage linkage) {
    this.linkage = linkage;
  }

  public Visibility visibility() {
    return visibility;
  }

  public void setVisibility(Visibility visibility) {
    this.visibility = visibility;
  }

  public DllStorage dllStorage() {
    return dllStorage;
  }

  public void setDllStorage(DllStorage dllStorage) {
    this.dllStorage = dllStorage;
  }

  public ThreadLocalMode threadLocalMode() {
    return threadLocalMode;
  }

  public void setThreadLocalMode(ThreadLocalMode threadLocalMode) {
    this.threadLocalMode = threadLocalMode;
  }

  public UnnamedAddress unnamedAddress() {
    return unnamedAddress;
  }

  public void setUnnamedAddress(UnnamedAddress unnamedAddress) {
    this.unnamedAddress = unnamedAddress;
  }

  /** Whether {@code dso_local} was stated; local linkage and hidden visibility imply it. */
  public boolean isDsoLocal() {
    return dsoLocal;
  }

  public void setDsoLocal(boolean dsoLocal) {
    this.dsoLocal = dsoLocal;
  }

  public @Nullable String partition() {
    return partition;
  }

  public void setPartition(@Nullable String partition) {
    this.partition = partition;
  }

  final void copyLinking(GlobalValue other) {
    sourceOffset = other.sourceOffset;
    linkage = other.linkage;
    visibility = other.visibility;
    dllStorage = other.dllStorage;
    threadLocalMode = other.threadLocalMode;
    unnamedAddress = other.unnamedAddress;
    dsoLocal = other.dsoLocal;
    partition = other.partition;
  }
}
