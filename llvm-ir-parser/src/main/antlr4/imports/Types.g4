/** Types, and the definitions of named ones. A part of LlvmIr.g4. */
parser grammar Types;

typeDefinition
  : name=LOCAL_DEFINITION 'type' ( 'opaque' {types.defineOpaque($name);}
                                 | t=erasedType {types.define($name, $t.v);}
                                 )
  ;

/** The type of a value. */
type returns [Type v]
  : t=spelledType {$v = types.ofValue($t.v, $start);}
  ;

erasedType returns [Type v]
  : t=spelledType {$v = types.erase($t.v);}
  ;

/** A type as it is written: in older IR, with typed pointers. */
spelledType returns [Type v]
  : t=nonVoidType {$v = $t.v;}
  | 'void' {$v = table.voidType();} ( s=typeSuffixes[$v] {$v = $s.v;} )?
  ;

nonVoidType returns [Type v]
  : ( INTEGER_TYPE {$v = types.integer($INTEGER_TYPE);}
    | PRIMITIVE_TYPE {$v = types.primitive($PRIMITIVE_TYPE);}
    | LOCAL {$v = types.named($LOCAL);}
    | c=compoundType {$v = $c.v;}
    )
    ( s=typeSuffixes[$v] {$v = $s.v;} )?
  | p=pointerType {$v = $p.v;} ( f=functionType[$v] {$v = $f.v;} )?
  ;

pointerType returns [Type v] locals [int space = 0]
  : 'ptr' ( s=addressSpace {$space = $s.v;} )? {$v = table.pointer($space);}
  ;

compoundType returns [Type v] locals [boolean scalable = false] @init {enter();} @after {leave();}
  : '[' length=INTEGER 'x' member=spelledType ']' {$v = types.array($length, $member.v);}
  | '<' ( 'vscale' 'x' {$scalable = true;} )? lanes=INTEGER 'x' lane=spelledType '>'
    {$v = types.vector($lanes, $lane.v, $scalable);}
  | '{' loose=fieldTypes '}' {$v = types.struct($loose.v, false, $start);}
  | '<{' packed=fieldTypes '}' '>' {$v = types.struct($packed.v, true, $start);}
  | 'target' '(' t=targetType ')' {$v = $t.v;}
  ;

fieldTypes returns [List<Type> v = new ArrayList<>()]
  : ( first=spelledType {$v.add($first.v);} ( ',' more=spelledType {$v.add($more.v);} )* )?
  ;

targetType returns [Type v]
locals [List<Type> parts = new ArrayList<>(), List<Integer> numbers = new ArrayList<>()]
  : name=string
    ( ',' ( t=erasedType {types.addTargetParameter($parts, $numbers, $t.v, $start);}
          | INTEGER {$numbers.add(source.unsigned32($INTEGER));}
          )
    )*
    {$v = types.target($name.v, $parts, $numbers, $start);}
  ;

typeSuffixes[Type base] returns [Type v = base] locals [int count = 0] @after {leave(count);}
  : ( ( '*' {$v = types.typedPointer($v, 0, $start);}
      | s=addressSpace '*' {$v = types.typedPointer($v, $s.v, $start);}
      | f=functionType[$v] {$v = $f.v;}
      )
      {enter(); $count++;}
    )+
  ;

functionType[Type result] returns [Type v] @init {enter();} @after {leave();}
  : {var s = new Signature($result);}
    '(' ( functionTypeParameter[s] ( ',' functionTypeParameter[s] )* )? ')'
    {$v = types.function(s, $start);}
  ;

functionTypeParameter[Signature s]
  : '...' {$s.variadic($start);}
  | t=parameterType {$s.parameter($t.v, $start);}
  ;

parameterType returns [Type v]
  : t=spelledType {$v = $t.v;}
  | 'metadata' {$v = table.metadata();}
  | 'label' {$v = table.label();}
  ;
