package dev.jspirv.common.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names an {@link Extension} and says when a translation needs it. The build gathers these into an
 * index, so an extension's class is not even loaded for a module that does not use it.
 *
 * <p>Reading SPIR-V loads the extensions that the module declares, by name or by capability.
 * Writing loads those with a trigger in the module, whether or not they are enabled, since an
 * extension that is off must still recognise its features to refuse them.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface SpirvExtension {
  /** Among {@link #types}, any integer of a width that core SPIR-V lacks. */
  String ODD_INTEGER = "iN";

  /** Among {@link #types}, any vector of a length that core SPIR-V lacks. */
  String ODD_VECTOR = "<N x T>";

  /** Among {@link #symbols}, any inline assembly. */
  String INLINE_ASSEMBLY = "<asm>";

  /** Among {@link #symbols}, any {@code alloca} with a count of elements. */
  String ARRAY_ALLOCA = "<alloca>";

  /** Among {@link #types}, any vector of pointers. */
  String POINTER_VECTOR = "<N x ptr>";

  String name();

  /** One line for {@code --spirv-ext=help} and the manual. */
  String summary();

  /** Other names that the command line and modules may use. */
  String[] aliases() default {};

  /** Whether {@code +all} enables it. */
  boolean inAll() default true;

  /** Triggers: prefixes of the unmangled names of declared functions and variables. */
  String[] symbols() default {};

  /** Triggers: kinds of attached metadata, and names of named metadata. */
  String[] metadata() default {};

  /** Triggers: keys of string attributes on functions, their parameters, calls and variables. */
  String[] attributes() default {};

  /** Triggers: names of target types, and spellings of scalar types such as {@code i4}. */
  String[] types() default {};

  /** Whether enabling it is a trigger too, as it offers a better form for ordinary IR. */
  boolean whenEnabled() default false;
}
