/** Instructions, without their names and attachments. A part of LlvmIr.g4. */
parser grammar Instructions;

instruction returns [Instruction v]
  : a=arithmetic {$v = $a.v;}
  | m=memoryInstruction {$v = $m.v;}
  | c=call {$v = $c.v;}
  | t=terminator {$v = $t.v;}
  | o=otherInstruction {$v = $o.v;}
  | e=exceptionHandling {$v = $e.v;}
  ;

arithmetic returns [Instruction v]
  : op=BINARY_OPCODE f=flags a=typedValue ',' x=value[$a.v.type()]
    {$v = instructions.operation($op, $f.v, $a.v, $x.v);}
  | op=CAST_OPCODE f=flags a=typedValue 'to' t=type {$v = instructions.cast($op, $f.v, $a.v, $t.v);}
  | op=( 'icmp' | 'fcmp' ) f=flags p=predicate a=typedValue ',' x=value[$a.v.type()]
    {$v = instructions.compare($op, $f.v, $p.v, $a.v, $x.v);}
  | op=( 'fneg' | 'freeze' ) f=flags a=typedValue {$v = instructions.operation($op, $f.v, $a.v);}
  | op=( 'select' | 'insertelement' | 'shufflevector' ) f=flags
    a=typedValue ',' b=typedValue ',' c=typedValue
    {$v = instructions.operation($op, $f.v, $a.v, $b.v, $c.v);}
  | op='extractelement' a=typedValue ',' b=typedValue
    {$v = instructions.operation($op, 0, $a.v, $b.v);}
  ;

otherInstruction returns [Instruction v] locals [int mark = stack.size()]
  : op='phi' f=flags t=type ( incoming[$t.v] ( ',' incoming[$t.v] )* )?
    {$v = instructions.phi($op, $f.v, $t.v, stack.pop($mark));}
  | op='extractvalue' a=typedValue p=memberPath {$v = instructions.member($op, $p.v, $a.v);}
  | op='insertvalue' a=typedValue ',' b=typedValue p=memberPath
    {$v = instructions.member($op, $p.v, $a.v, $b.v);}
  | 'va_arg' a=typedValue ',' t=type {$v = new Instruction(module, Opcode.VA_ARG, $t.v, $a.v);}
  ;

memberPath returns [List<Integer> v = new ArrayList<>()]
  : ( ',' INTEGER {$v.add(source.unsigned32($INTEGER));} )+
  ;

incoming[Type t]
  : '[' x=value[$t] {stack.push($x.v);} ',' LOCAL {stack.push(body.block($LOCAL));} ']'
  ;

memoryInstruction returns [Instruction v] locals [int mark = stack.size(), boolean atomic = false]
  : op='getelementptr' g=flags t=type ( ',' x=typedValue {stack.push($x.v);} )+
    {$v = instructions.address($op, $g.v, $t.v, stack.pop($mark));}
  | 'load' ( 'atomic' {$atomic = true;} )? f=volatility t=type ',' p=typedValue
    {var load = memory.load($f.v, $t.v, $p.v);}
    atomicity[load]? a=optionalAlignment {$v = memory.finish(load, $atomic, $a.v, $start);}
  | 'store' ( 'atomic' {$atomic = true;} )? f=volatility x=typedValue ',' p=typedValue
    {var store = memory.store($f.v, $x.v, $p.v);}
    atomicity[store]? a=optionalAlignment {$v = memory.finish(store, $atomic, $a.v, $start);}
  | s=stackAllocation {$v = $s.v;}
  | u=atomicInstruction {$v = $u.v;}
  ;

stackAllocation returns [Instruction v] locals [int bits = 0, Value count = null, int space = 0]
  : 'alloca' ( w=( TYPE_ATTRIBUTE | WORD ) {$bits |= memory.allocaFlag($w);} )* t=spelledType
    ( ',' n=typedValue {$count = $n.v;} )? a=optionalAlignment
    ( ', addrspace' s=addressSpaceNumber {$space = $s.v;} )?
    {$v = memory.alloca($bits, $t.v, $count, $a.v, $space, $start);}
  ;

atomicInstruction returns [MemoryAccess v] locals [int weak = 0]
  : 'fence' {$v = memory.fence();} atomicity[$v]
  | 'cmpxchg' ( 'weak'
    {$weak = Flags.WEAK;} )? f=volatility p=typedValue ',' old=typedValue ',' x=typedValue
    {$v = memory.compareExchange($weak | $f.v, $p.v, $old.v, $x.v);}
    atomicity[$v] ORDERING {$v.setFailureOrdering(Keywords.ordering($ORDERING));}
    a=optionalAlignment {memory.alignToSize($v, $a.v, $start);}
  | 'atomicrmw' f=volatility op=( WORD | BINARY_OPCODE ) p=typedValue ',' x=typedValue
    {$v = memory.readModifyWrite($f.v, $op, $p.v, $x.v);}
    atomicity[$v] a=optionalAlignment {memory.alignToSize($v, $a.v, $start);}
  ;

volatility returns [int v = 0]
  : ( 'volatile' {$v = Flags.VOLATILE;} )?
  ;

atomicity[MemoryAccess access] locals [String scope = MemoryAccess.SYSTEM_SCOPE]
  : ( 'syncscope' '(' s=string {$scope = $s.v;} ')' )?
    ORDERING {$access.setAtomic(Keywords.ordering($ORDERING), $scope);}
  ;

optionalAlignment returns [long v = 0]
  : ( a=alignment {$v = $a.v;} )?
  ;

call returns [Call v] locals [TailCall tail = TailCall.NONE]
  : ( TAIL_CALL {$tail = Keywords.tailCall($TAIL_CALL);} )? 'call' f=flags callSite
    {$v = calls.finish(Opcode.CALL, $tail, $f.v, 0, $start);}
  | 'invoke' callSite 'to' pushBlock 'unwind' pushBlock
    {$v = calls.finish(Opcode.INVOKE, $tail, 0, 2, $start);}
  | 'callbr' callSite {int mark = stack.size();} 'to' pushBlock blockList
    {$v = calls.finish(Opcode.CALL_BR, $tail, 0, stack.size() - mark, $start);}
  ;

callSite locals [int space = types.programSpace()]
  : cc=callingConvention r=attributeList[attributes.onResult] ( s=addressSpace {$space = $s.v;} )?
    t=erasedType {calls.begin($cc.v, $r.v, $t.v);}
    ( f=value[table.pointer($space)] {calls.callee($f.v);} | inlineAssembly )
    '(' ( argument ( ',' argument )* )? ')'
    a=attributeList[attributes.onFunction] {calls.endArguments($a.v);}
    ( '[' bundle ( ',' bundle )* ']' )?
  ;

inlineAssembly locals [int bits = 0]
  : 'asm' ( w=( WORD | 'alignstack' | 'unwind' ) {$bits |= calls.assemblyFlag($w);} )*
    code=string ',' constraints=string {calls.assembly($code.v, $constraints.v, $bits);}
  ;

argument
  : t=type a=attributeList[attributes.onParameter] x=value[$t.v] {calls.argument($x.v, $a.v);}
  | o=otherOperand {calls.argument($o.v, attributes.onParameter);}
  | '...' // A musttail call passes on its caller's variable arguments.
  ;

bundle locals [int mark = stack.size()]
  : tag=string '(' operandList? ')' {calls.bundle($tag.v, stack.size() - $mark);}
  ;

terminator returns [Instruction v] locals [int mark = stack.size()]
  : op='ret' returned {$v = instructions.statement($op, stack.pop($mark));}
  | op='br' ( pushBlock | pushValue ',' pushBlock ',' pushBlock )
    {$v = instructions.statement($op, stack.pop($mark));}
  | op='switch' pushValue ',' pushBlock '[' ( c=typedConstant
    {stack.push($c.v);} ',' pushBlock )* ']'
    {$v = instructions.statement($op, stack.pop($mark));}
  | op='indirectbr' pushValue ',' blockList {$v = instructions.statement($op, stack.pop($mark));}
  | op='unreachable' {$v = instructions.statement($op, stack.pop($mark));}
  ;

/** In older IR, `void` may begin the type of a pointer to a function. */
returned
  : 'void' ( s=typeSuffixes[table.voidType()] f=value[types.ofValue($s.v, $start)]
    {stack.push($f.v);} )?
  | t=nonVoidType x=value[types.ofValue($t.v, $start)] {stack.push($x.v);}
  ;

exceptionHandling returns [Instruction v] locals [int mark = stack.size(), int bits = 0]
  : op='resume' pushValue {$v = instructions.statement($op, stack.pop($mark));}
  | op='cleanupret' 'from' pushPad unwindDestination
    {$v = instructions.statement($op, stack.pop($mark));}
  | op='catchret' 'from' pushPad 'to' pushBlock
    {$v = instructions.statement($op, stack.pop($mark));}
  | op='catchswitch' 'within' pushPad blockList u=unwindDestination
    {$v = instructions.pad($op, $u.v, stack.pop($mark));}
  | op=( 'catchpad' | 'cleanuppad' ) 'within' pushPad '[' operandList? ']'
    {$v = instructions.pad($op, 0, stack.pop($mark));}
  | 'landingpad' t=type ( 'cleanup' {$bits = Flags.CLEANUP;} )?
    ( ( 'catch' | 'filter' ) c=typedConstant {stack.push($c.v);} )*
    {$v = instructions.landingPad($t.v, $bits, stack.pop($mark));}
  ;

unwindDestination returns [int v = 0]
  : 'unwind' ( 'to' 'caller' | pushBlock {$v = Flags.HAS_UNWIND_DESTINATION;} )
  ;

// These rules leave what they match on the stack.

pushValue
  : x=typedValue {stack.push($x.v);}
  ;

pushBlock
  : b=block {stack.push($b.v);}
  ;

pushPad
  : x=value[table.primitive(TypeKind.TOKEN)] {stack.push($x.v);}
  ;

blockList
  : '[' ( pushBlock ( ',' pushBlock )* )? ']'
  ;

operandList
  : first=operand {stack.push($first.v);} ( ',' more=operand {stack.push($more.v);} )*
  ;
