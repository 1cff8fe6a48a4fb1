package dev.jspirv.reader;

import dev.jspirv.common.mapping.ParameterAttributes;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;

/** Turns the decorations of parameters and results into attributes. */
final class AttributeReader {
  private final ModuleReader in;

  AttributeReader(ModuleReader in) {
    this.in = in;
  }

  AttributeSet ofParameter(SpirvInstruction parameter) {
    int id = parameter.result();
    Type type = in.resultType(parameter);
    AttributeSet attributes = AttributeSet.EMPTY;
    for (Annotation decoration : in.source.annotations().of(id)) {
      if (decoration.value() == Decoration.FuncParamAttr.value()) {
        attributes = add(attributes, decoration.operand(0), id, type);
      }
    }
    if (type.isPointer() && in.source.annotations().isDecorated(id)) {
      for (ParameterAttributes.Measure measure : ParameterAttributes.MEASURES) {
        long number = in.decorations.measure(id, measure.decoration());
        if (number != 0) {
          attributes = attributes.with(Attribute.of(measure.kind(), number));
        }
      }
    }
    return attributes;
  }

  AttributeSet ofResult(SpirvInstruction function) {
    Type type = in.resultType(function);
    AttributeSet attributes = AttributeSet.EMPTY;
    for (Annotation decoration : in.source.annotations().of(function.result())) {
      if (decoration.value() == Decoration.FuncParamAttr.value()
          && (type.isInteger()
              || decoration.operand(0) == FunctionParameterAttribute.NoAlias.value())) {
        attributes = add(attributes, decoration.operand(0), function.result(), type);
      }
    }
    return attributes;
  }

  /** The attributes that a call through a pointer states for its arguments. */
  AttributeList ofArguments(SpirvInstruction call, Value[] arguments) {
    AttributeList list = AttributeList.EMPTY;
    for (Annotation decoration : in.source.annotations().of(call.result())) {
      if (decoration.value() == Decoration.ArgumentAttributeINTEL.value()) {
        int position = decoration.operand(0);
        if (position < 0 || position >= arguments.length) {
          throw decoration.instruction().error("names an argument that the call lacks");
        }
        int id = call.operand(position + 1);
        Type type = arguments[position].type();
        list =
            list.withParameter(
                position, add(list.parameter(position), decoration.operand(1), id, type));
      }
    }
    return list;
  }

  /** Adds one attribute, unless it says nothing of this type or LLVM forbids the combination. */
  private AttributeSet add(AttributeSet attributes, int operand, int id, Type type) {
    boolean needsPointee =
        operand == FunctionParameterAttribute.ByVal.value()
            || operand == FunctionParameterAttribute.Sret.value();
    Attribute attribute = ParameterAttributes.decode(operand, needsPointee ? pointee(id) : type);
    if (attribute == null) {
      return attributes;
    }
    AttributeKind kind = attribute.kind();
    boolean extendsSign = kind == AttributeKind.ZERO_EXT || kind == AttributeKind.SIGN_EXT;
    if (extendsSign ? !type.scalar().isInteger() : !type.isPointer()) {
      return attributes;
    }
    AttributeSet more = attributes.with(attribute);
    return more.has(AttributeKind.READ_NONE) ? more.without(AttributeKind.READ_ONLY) : more;
  }

  private Type pointee(int id) {
    Type pointee = in.pointee(id);
    if (pointee == null || !in.module.dataLayout().isSized(pointee)) {
      throw in.source
          .definition(id)
          .error(
              "is ByVal or Sret, but points to no concrete type; its producer must give it a typed pointer");
    }
    return pointee;
  }
}
