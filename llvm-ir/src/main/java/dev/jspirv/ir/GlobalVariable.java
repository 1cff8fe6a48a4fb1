package dev.jspirv.ir;

import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A global variable. {@link IrModule#addVariable} makes one. */
public final class GlobalVariable extends GlobalObject {
  // The sanitizer flags have the values that they have in bitcode.
  public static final int NO_SANITIZE_ADDRESS = 1;
  public static final int NO_SANITIZE_HWADDRESS = 2;
  public static final int SANITIZE_MEMTAG = 4;
  public static final int SANITIZE_ADDRESS_DYNINIT = 8;

  private Type valueType;
  private @Nullable Constant initializer;
  private boolean constant;
  private boolean externallyInitialized;
  private AttributeSet attributes = AttributeSet.EMPTY;
  private @Nullable String codeModel;
  private int sanitizerFlags;

  GlobalVariable(IrModule module, Type valueType, int addressSpace) {
    super(module, ValueKind.VARIABLE, addressSpace);
    this.valueType = valueType;
  }

  @Override
  public Type valueType() {
    return valueType;
  }

  public void setValueType(Type valueType) {
    this.valueType = valueType;
  }

  @Override
  public boolean isDeclaration() {
    return initializer == null;
  }

  /** The initial value, which a declaration lacks. */
  public @Nullable Constant initializer() {
    return initializer == null ? null : (Constant) initializer.current();
  }

  public void setInitializer(@Nullable Constant initializer) {
    this.initializer = initializer;
  }

  public boolean isConstant() {
    return constant;
  }

  public void setConstant(boolean constant) {
    this.constant = constant;
  }

  public boolean isExternallyInitialized() {
    return externallyInitialized;
  }

  public void setExternallyInitialized(boolean externallyInitialized) {
    this.externallyInitialized = externallyInitialized;
  }

  public AttributeSet attributes() {
    return attributes;
  }

  public void setAttributes(AttributeSet attributes) {
    this.attributes = attributes;
  }

  public @Nullable String codeModel() {
    return codeModel;
  }

  public void setCodeModel(@Nullable String codeModel) {
    this.codeModel = codeModel;
  }

  public int sanitizerFlags() {
    return sanitizerFlags;
  }

  public void setSanitizerFlags(int sanitizerFlags) {
    this.sanitizerFlags = sanitizerFlags;
  }
}
