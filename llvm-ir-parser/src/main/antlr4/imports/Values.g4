/** Operands, constants and constant expressions. A part of LlvmIr.g4. */
parser grammar Values;

typedValue returns [Value v]
  : t=type x=value[$t.v] {$v = $x.v;}
  ;

value[Type t] returns [Value v]
  : LOCAL {$v = body.value($LOCAL, $t);}
  | c=constant[$t] {$v = $c.v;}
  ;

block returns [BasicBlock v]
  : 'label' LOCAL {$v = body.block($LOCAL);}
  ;

/** Anything that can be passed to a call, a bundle or a pad. */
operand returns [Value v]
  : x=typedValue {$v = $x.v;}
  | o=otherOperand {$v = $o.v;}
  ;

otherOperand returns [Value v]
  : 'metadata' m=localMetadata {$v = new MetadataValue(module, $m.v);}
  | b=block {$v = $b.v;}
  ;

typedConstant returns [Constant v]
  : t=type c=constant[$t.v] {$v = $c.v;}
  ;

constant[Type t] returns [Constant v]
  : INTEGER {$v = constants.integer($t, $INTEGER);}
  | FLOAT {$v = constants.floatingPoint($t, $FLOAT);}
  | GLOBAL {$v = globals.reference($GLOBAL, $t);}
  | 'true' {$v = constants.bool($t, true, $start);}
  | 'false' {$v = constants.bool($t, false, $start);}
  | 'null' {$v = constants.nullPointer($t, $start);}
  | 'none' {$v = constants.noToken($t, $start);}
  | 'zeroinitializer' {$v = module.constants().zero($t);}
  | 'undef' {$v = module.constants().undef($t);}
  | 'poison' {$v = module.constants().poison($t);}
  | c=compoundConstant[$t] {$v = constants.check($c.v, $t, $start);}
  ;

compoundConstant[Type t] returns [Constant v]
locals [int mark = stack.size()]
@init {enter();} @after {leave();}
  : C_STRING {$v = constants.string($C_STRING);}
  | '[' constantList? ']' {$v = constants.array($t, stack.popConstants($mark), $start);}
  | '<' constantList '>' {$v = constants.vector($t, stack.popConstants($mark), $start);}
  | '{' constantList? '}' {$v = constants.struct($t, false, stack.popConstants($mark), $start);}
  | '<{' constantList? '}' '>' {$v = constants.struct($t, true, stack.popConstants($mark), $start);}
  | 'splat' '(' lane=typedConstant ')' {$v = constants.splat($t, $lane.v, $start);}
  | 'blockaddress' '(' f=GLOBAL ',' b=LOCAL ')'
    {$v = blockAddresses.of(globals.reference($f, $t), $f, $b);}
  | 'dso_local_equivalent' g=GLOBAL
    {$v = constants.wrap(ValueKind.DSO_LOCAL_EQUIVALENT, globals.reference($g, $t));}
  | 'no_cfi' h=GLOBAL {$v = constants.wrap(ValueKind.NO_CFI, globals.reference($h, $t));}
  | 'ptrauth' '(' constantList ')'
    {$v = constants.signedPointer(stack.popConstants($mark), $start);}
  | e=constantExpression {$v = $e.v;}
  ;

/** Leaves the constants on the stack. */
constantList
  : first=typedConstant {stack.push($first.v);} ( ',' more=typedConstant {stack.push($more.v);} )*
  ;

constantExpression returns [Constant v]
locals [int mark = stack.size(), ConstantExpr.InRange range = null]
  : cast=CAST_OPCODE '(' c=typedConstant 'to' t=type ')' {$v = expressions.cast($cast, $c.v, $t.v);}
  | gep='getelementptr' g=flags ( r=inRange {$range = $r.v;} )? '(' s=type
    ( ',' 'inrange'? i=typedConstant {stack.push($i.v);} )+ ')'
    {$v = expressions.address($gep, $g.v, $range, $s.v, stack.popConstants($mark));}
  | compare=( 'icmp' | 'fcmp' ) p=predicate '(' constantList ')'
    {$v = expressions.compare($compare, $p.v, stack.popConstants($mark));}
  | op=( BINARY_OPCODE | 'fneg' | 'select' | 'extractelement' | 'insertelement' | 'shufflevector' )
    f=flags '(' constantList ')' {$v = expressions.operation($op, $f.v, stack.popConstants($mark));}
  ;

inRange returns [ConstantExpr.InRange v]
  : 'inrange' '(' from=INTEGER ',' to=INTEGER ')'
    {$v = new ConstantExpr.InRange(source.signed($from), source.signed($to));}
  ;

flags returns [int v = 0]
  : ( FLAG {$v |= Keywords.number($FLAG);} )*
  ;

predicate returns [long v]
  : w=( WORD | 'true' | 'false' ) {$v = $w;}
  ;
