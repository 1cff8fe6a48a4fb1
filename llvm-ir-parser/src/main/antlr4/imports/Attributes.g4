/** Attributes of functions, calls, parameters and results. A part of LlvmIr.g4. */
parser grammar Attributes;

attributeList[AttributeRun empty] returns [AttributeRun v = empty]
  : ( a=attribute[$v] {$v = $a.v;} )*
  ;

/** Returns the run with one more attribute. */
attribute[AttributeRun run] returns [AttributeRun v]
  : name=WORD ( parenthesized {$v = attributes.unknown($run, $name);}
              | {$v = attributes.word($run, $name);}
              )
  | ATTRIBUTE_GROUP {$v = attributes.group($run, $ATTRIBUTE_GROUP);}
  | a=attributeWithArguments {$v = $run.then($a.v);}
  ;

attributeWithArguments returns [Attribute v] locals [String text = "", long second = Token.NONE]
  : key=string ( '=' setting=string {$text = $setting.v;} )? {$v = Attribute.of($key.v, $text);}
  | TYPE_ATTRIBUTE '(' t=erasedType ')' {$v = arguments.typed($TYPE_ATTRIBUTE, $t.v);}
  | align=( 'align' | 'alignstack' ) bytes=attributeInteger
    {$v = arguments.alignment($align, $bytes.v);}
  | size=( 'dereferenceable' | 'dereferenceable_or_null' ) '(' n=INTEGER ')'
    {$v = arguments.size($size, $n);}
  | pair=( 'allocsize' | 'vscale_range' ) '(' a=INTEGER ( ',' b=INTEGER {$second = $b;} )? ')'
    {$v = arguments.pair($pair, $a, $second);}
  | 'uwtable' ( '(' WORD {$second = $WORD;} ')' )? {$v = arguments.unwindTable($second);}
  | 'allockind' '(' STRING ')' {$v = arguments.allocationKind($STRING);}
  | 'range' '(' r=type lower=INTEGER ',' upper=INTEGER ')'
    {$v = arguments.range($r.v, $lower, $upper);}
  | 'nofpclass' '(' classes=floatClasses ')'
    {$v = Attribute.of(AttributeKind.NO_FP_CLASS, $classes.v);}
  | 'memory' '(' m=memoryEffects ')' {$v = MemoryEffects.attribute($m.v);}
  | 'captures' '(' c=captures ')' {$v = $c.v;}
  | 'initializes' '(' ranges=byteRanges ')' {$v = arguments.initializes($ranges.v, $start);}
  ;

attributeInteger returns [long v]
  : '='? bare=INTEGER {$v = $bare;}
  | '(' enclosed=INTEGER ')' {$v = $enclosed;}
  ;

floatClasses returns [long v = 0]
  : INTEGER {$v = arguments.floatClassMask($INTEGER);}
  | ( w=( WORD | FLAG | BINARY_OPCODE ) {$v |= arguments.floatClass($w);} )+
  ;

memoryEffects returns [long v]
  : first=memoryEffect[0] {$v = $first.v;} ( ',' more=memoryEffect[$v] {$v = $more.v;} )*
  ;

memoryEffect[long earlier] returns [long v] locals [long location = Token.NONE]
  : ( LABEL {$location = $LABEL;} )? access=( WORD | 'none' )
    {$v = arguments.memoryEffect($earlier, $location, $access);}
  ;

captures returns [Attribute v] locals [CaptureList list = new CaptureList(source)]
  : captured[$list] ( ',' captured[$list] )* {$v = $list.attribute();}
  ;

captured[CaptureList list]
  : ( LABEL {$list.location($LABEL);} )? component=( WORD | 'none' ) {$list.add($component);}
  ;

byteRanges returns [List<BigInteger> v = new ArrayList<>()]
  : byteRange[$v] ( ',' byteRange[$v] )*
  ;

byteRange[List<BigInteger> bounds]
  : '(' lower=INTEGER {$bounds.add(source.big($lower));}
    ',' upper=INTEGER {$bounds.add(source.big($upper));} ')'
  ;
