/*
 * The text of LLVM IR, from LLVM 13 to LLVM 22.
 *
 * Every decision is LL(1), and the build fails if one is not. Actions only hand what was matched
 * to the builders of ParserSupport, which know what it means. Lexer.java cuts the tokens; each
 * literal here is a keyword to it.
 */
grammar LlvmIr;

options { superClass = ParserSupport; }

tokens {
  WORD,                      // nounwind  DW_TAG_member
  LABEL,                     // entry:  7:  "a b":  line:
  INTEGER,                   // -1  u0xFF
  FLOAT,                     // 1.5e+00  0x3FF0000000000000  0xH3C00
  STRING,                    // "text"
  C_STRING,                  // c"text"
  LOCAL,                     // %x  %7  %"a b"
  LOCAL_DEFINITION,          // %x =
  GLOBAL,                    // @x
  GLOBAL_DEFINITION,         // @x =
  COMDAT,                    // $x
  METADATA_NAME,             // !dbg  !DIFile
  METADATA_NAME_DEFINITION,  // !llvm.ident =
  METADATA_ID,               // !7
  METADATA_ID_DEFINITION,    // !7 =
  METADATA_STRING,           // !"text"
  ATTACHMENT,                // , !dbg
  ATTRIBUTE_GROUP,           // #7
  DEBUG_RECORD,              // #dbg_value
  SUMMARY_ID,                // ^7
  INTEGER_TYPE,              // i32

  // Families of keywords, which Keywords.java takes from the tables of the IR
  PRIMITIVE_TYPE,            // float  token
  LINKAGE,                   // internal
  VISIBILITY,                // hidden
  DLL_STORAGE,               // dllimport
  UNNAMED_ADDRESS,           // unnamed_addr
  CALLING_CONVENTION,        // spir_kernel
  TYPE_ATTRIBUTE,            // byval
  TAIL_CALL,                 // musttail
  BINARY_OPCODE,             // add
  CAST_OPCODE,               // zext
  FLAG,                      // nsw  fast  inbounds
  ORDERING                   // seq_cst
}

@header {
import dev.jspirv.ir.*;
import dev.jspirv.ir.attribute.*;
import dev.jspirv.ir.metadata.*;
import dev.jspirv.ir.type.*;
import java.math.BigInteger;
import java.util.*;
}

@members {
LlvmIrParser(Source source) { super(source); }
}

// ---------------------------------------------------------------------------------------- Module

compilationUnit
  : header* topLevelEntity* EOF
  ;

header
  : 'source_filename' '=' name=string {module.setSourceFileName($name.v);}
  | 'target' ( 'triple' '=' triple=string {module.setTriple($triple.v, $start);}
             | 'datalayout' '=' STRING {globals.dataLayout($STRING);}
             )
  ;

topLevelEntity
  : 'module' 'asm' line=string {globals.assembly($line.v, $start);}
  | typeDefinition
  | COMDAT '=' 'comdat' WORD {globals.defineComdat($COMDAT, $WORD);}
  | globalDefinition
  | functionDeclaration
  | functionDefinition
  | 'attributes' ATTRIBUTE_GROUP '=' '{' a=attributeList[attributes.inGroup] '}'
    {attributes.defineGroup($ATTRIBUTE_GROUP, $a.v);}
  | namedMetadata
  | METADATA_ID_DEFINITION n=definedNode {metadata.define($METADATA_ID_DEFINITION, $n.v);}
  | 'uselistorder' typedConstant ',' useListIndices
  | 'uselistorder_bb' GLOBAL ',' LOCAL ',' useListIndices
  | SUMMARY_ID '=' LABEL ( INTEGER | parenthesized )
  ;

useListIndices
  : '{' INTEGER ( ',' INTEGER )* '}'
  ;

/** Anything between balanced parentheses, which is skipped. */
parenthesized @init {enter();} @after {leave();}
  : '(' ( parenthesized | ~( '(' | ')' ) )* ')'
  ;

string returns [String v]
  : STRING {$v = source.string($STRING);}
  ;

// --------------------------------------------------------------------------------------- Globals

globalDefinition
  : name=GLOBAL_DEFINITION l=linking threadLocal[$l.v]?
    ( UNNAMED_ADDRESS {$l.v.unnamedAddress($UNNAMED_ADDRESS);} )?
    ( variable[$name, $l.v] | alias[$name, $l.v] )
  ;

linking returns [Linking v = new Linking()]
  : ( linkage=( LINKAGE | 'weak' ) {$v.linkage($linkage);} )?
    ( 'dso_local' {$v.dsoLocal();} | 'dso_preemptable' )?
    ( VISIBILITY {$v.visibility($VISIBILITY);} )?
    ( DLL_STORAGE {$v.dllStorage($DLL_STORAGE);} )?
  ;

threadLocal[Linking l] locals [long model = Token.NONE]
  : 'thread_local' ( '(' WORD {$model = $WORD;} ')' )? {$l.threadLocal(source, $model);}
  ;

variable[long name, Linking l] locals [int space = 0, boolean external = false, boolean fixed = false]
  : ( s=addressSpace {$space = $s.v;} )?
    ( 'externally_initialized' {$external = true;} )?
    ( 'global' | 'constant' {$fixed = true;} )
    t=spelledType {var g = globals.variable($name, $l, $space, $external, $fixed, $t.v);}
    ( c=constant[g.valueType()] {g.setInitializer($c.v);} )?
    {globals.checkInitializer(g, $l, offset());}
    variableProperty[g]*
    a=attributeList[attributes.onFunction] {attributes.apply(g, $a.v);}
  ;

variableProperty[GlobalVariable g]
  : ',' ( placement[$g]
        | 'code_model' model=string {$g.setCodeModel($model.v);}
        | WORD {globals.sanitizer($g, $WORD);}
        )
  | a=alignment {$g.setAlignment($a.v);}
  | ATTACHMENT n=node {metadata.attachToGlobal($g, $ATTACHMENT, $n.v);}
  ;

placement[GlobalObject g] locals [long comdat = Token.NONE]
  : 'section' section=string {globals.section($g, $section.v);}
  | partition[$g]
  | 'comdat' ( '(' COMDAT {$comdat = $COMDAT;} ')' )? {globals.comdat($g, $comdat, $start);}
  ;

partition[GlobalValue g]
  : 'partition' name=string {$g.setPartition($name.v.isEmpty() ? null : $name.v);}
  ;

alias[long name, Linking l] locals [boolean ifunc = false]
  : ( 'alias' | 'ifunc' {$ifunc = true;} ) t=erasedType ',' target=aliasee
    {var g = globals.alias($name, $l, $ifunc, $t.v, $target.v);}
    ( ',' partition[g] | ATTACHMENT n=node {metadata.attachToGlobal(g, $ATTACHMENT, $n.v);} )*
  ;

aliasee returns [Constant v]
  : c=typedConstant {$v = $c.v;}
  | e=constantExpression {$v = $e.v;}
  ;

addressSpace returns [int v]
  : 'addrspace' n=addressSpaceNumber {$v = $n.v;}
  ;

addressSpaceNumber returns [int v]
  : '(' ( INTEGER {$v = types.addressSpace($INTEGER);}
        | STRING {$v = types.namedAddressSpace($STRING);}
        ) ')'
  ;

alignment returns [long v]
  : ', align' INTEGER {$v = source.alignment($INTEGER);}
  ;

// ------------------------------------------------------------------------------------- Functions

functionDeclaration locals [Attachments all = Attachments.NONE]
  : 'declare' ( METADATA_NAME n=node {$all = $all.plus(metadata.kind($METADATA_NAME), $n.v);} )*
    f=functionHeader[false] {$f.v.setAttachments($all);}
  ;

functionDefinition
  : 'define' f=functionHeader[true]
    ( METADATA_NAME n=node {metadata.attachToGlobal($f.v, $METADATA_NAME, $n.v);} )*
    '{' statement* endOfBody
  ;

endOfBody
  : '}' {body.end($start);}
  | useListOrder+ '}' {body.end($start);}
  ;

functionHeader[boolean defined] returns [Function v] locals [AttributeRun run = attributes.onFunction]
  : l=linking cc=callingConvention r=attributeList[attributes.onResult] t=spelledType name=GLOBAL
    {var h = new FunctionHeader($l.v, $cc.v, attributes.ofResult($r.v), $t.v, types.programSpace());}
    '(' parameters[h]? ')'
    ( UNNAMED_ADDRESS {$l.v.unnamedAddress($UNNAMED_ADDRESS);} )?
    ( s=addressSpace {h.addressSpace = $s.v;} )?
    {$v = globals.function($name, h, $defined);}
    ( a=attribute[$run] {$run = $a.v;} | functionProperty[$v] )*
    {attributes.apply($v, h.attributes.then($run));}
  ;

parameters[FunctionHeader h]
  : parameter[$h] ( ',' parameter[$h] )*
  ;

parameter[FunctionHeader h] locals [long name = Token.NONE]
  : '...' {$h.variadic($start);}
  | t=parameterType a=attributeList[attributes.onParameter] ( LOCAL {$name = $LOCAL;} )?
    {$h.parameter($t.v, $a.v, $name, $start);}
  ;

functionProperty[Function f]
  : placement[$f]
  | 'gc' name=string {$f.setGarbageCollector($name.v);}
  | 'prefix' prefix=typedConstant {$f.setPrefix($prefix.v);}
  | 'prologue' prologue=typedConstant {$f.setPrologue($prologue.v);}
  | 'personality' personality=typedConstant {$f.setPersonality($personality.v);}
  ;

callingConvention returns [int v = CallingConvention.C]
  : ( CALLING_CONVENTION {$v = Keywords.number($CALLING_CONVENTION);}
    | 'cc' number=INTEGER {$v = (int) source.unsigned($number, 1023);}
    | 'riscv_vls_cc' {$v = Keywords.vectorConvention(128, $start);}
      ( '(' bits=INTEGER {$v = Keywords.vectorConvention(source.unsigned($bits), $start);} ')' )?
    )?
  ;

statement
  : LABEL {body.label($LABEL);}
  | name=LOCAL_DEFINITION named=instruction {body.add($named.v, $name);} attachments[$named.v]
  | unnamed=instruction {body.addUnnamed($unnamed.v, $start);} attachments[$unnamed.v]
  | debugRecord
  ;

attachments[Instruction i]
  : ( ATTACHMENT n=node {metadata.attach($i, $ATTACHMENT, $n.v);} )*
  ;

debugRecord locals [List<Metadata> all = new ArrayList<>(4)]
  : DEBUG_RECORD '(' first=localMetadata {$all.add($first.v);}
    ( ',' more=localMetadata {$all.add($more.v);} )* ')'
    {body.add(metadata.debugRecord($DEBUG_RECORD, $all), $start);}
  ;

useListOrder
  : 'uselistorder' operand ',' useListIndices
  ;

// ------------------------------------------------------------------------------------ Attributes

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
  | align=( 'align' | 'alignstack' ) bytes=attributeInteger {$v = arguments.alignment($align, $bytes.v);}
  | size=( 'dereferenceable' | 'dereferenceable_or_null' ) '(' n=INTEGER ')' {$v = arguments.size($size, $n);}
  | pair=( 'allocsize' | 'vscale_range' ) '(' a=INTEGER ( ',' b=INTEGER {$second = $b;} )? ')'
    {$v = arguments.pair($pair, $a, $second);}
  | 'uwtable' ( '(' WORD {$second = $WORD;} ')' )? {$v = arguments.unwindTable($second);}
  | 'allockind' '(' STRING ')' {$v = arguments.allocationKind($STRING);}
  | 'range' '(' r=type lower=INTEGER ',' upper=INTEGER ')' {$v = arguments.range($r.v, $lower, $upper);}
  | 'nofpclass' '(' classes=floatClasses ')' {$v = Attribute.of(AttributeKind.NO_FP_CLASS, $classes.v);}
  | 'memory' '(' m=memoryEffects ')' {$v = MemoryEffects.attribute($m.v);}
  | 'captures' '(' c=captures ')' {$v = $c.v;}
  | 'initializes' '(' ranges=byteRanges ')' {$v = arguments.initializes($ranges.v, $start);}
  ;

attributeInteger returns [long v]
  : '='? bare=INTEGER {$v = $bare;}
  | '(' enclosed=INTEGER ')' {$v = $enclosed;}
  ;

floatClasses returns [long v = 0]
  : INTEGER {$v = source.unsigned($INTEGER, 1023);}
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
  : '(' lower=INTEGER {$bounds.add(source.big($lower));} ',' upper=INTEGER {$bounds.add(source.big($upper));} ')'
  ;

// ----------------------------------------------------------------------------------------- Types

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

targetType returns [Type v] locals [List<Type> parts = new ArrayList<>(), List<Integer> numbers = new ArrayList<>()]
  : name=string
    ( ',' ( t=erasedType {types.addTargetParameter($parts, $numbers, $t.v, $start);}
          | INTEGER {$numbers.add(source.unsigned32($INTEGER));}
          )
    )*
    {$v = table.target($name.v, $parts, $numbers);}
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

// ------------------------------------------------------------------------------ Values, constants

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

compoundConstant[Type t] returns [Constant v] locals [int mark = stack.size()] @init {enter();} @after {leave();}
  : C_STRING {$v = constants.string($C_STRING);}
  | '[' constantList? ']' {$v = constants.array($t, stack.popConstants($mark), $start);}
  | '<' constantList '>' {$v = constants.vector($t, stack.popConstants($mark), $start);}
  | '{' constantList? '}' {$v = constants.struct($t, false, stack.popConstants($mark), $start);}
  | '<{' constantList? '}' '>' {$v = constants.struct($t, true, stack.popConstants($mark), $start);}
  | 'splat' '(' lane=typedConstant ')' {$v = constants.splat($t, $lane.v, $start);}
  | 'blockaddress' '(' f=GLOBAL ',' b=LOCAL ')' {$v = blockAddresses.of(globals.reference($f, $t), $f, $b);}
  | 'dso_local_equivalent' g=GLOBAL {$v = constants.wrap(ValueKind.DSO_LOCAL_EQUIVALENT, globals.reference($g, $t));}
  | 'no_cfi' h=GLOBAL {$v = constants.wrap(ValueKind.NO_CFI, globals.reference($h, $t));}
  | 'ptrauth' '(' constantList ')' {$v = constants.signedPointer(stack.popConstants($mark), $start);}
  | e=constantExpression {$v = $e.v;}
  ;

/** Leaves the constants on the stack. */
constantList
  : first=typedConstant {stack.push($first.v);} ( ',' more=typedConstant {stack.push($more.v);} )*
  ;

constantExpression returns [Constant v] locals [int mark = stack.size(), ConstantExpr.InRange range = null]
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
  : 'inrange' '(' from=INTEGER ',' to=INTEGER ')' {$v = new ConstantExpr.InRange(source.signed($from), source.signed($to));}
  ;

flags returns [int v = 0]
  : ( FLAG {$v |= Keywords.number($FLAG);} )*
  ;

predicate returns [long v]
  : w=( WORD | 'true' | 'false' ) {$v = $w;}
  ;

// ---------------------------------------------------------------------------------- Instructions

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
  | op=( 'select' | 'insertelement' | 'shufflevector' ) f=flags a=typedValue ',' b=typedValue ',' c=typedValue
    {$v = instructions.operation($op, $f.v, $a.v, $b.v, $c.v);}
  | op='extractelement' a=typedValue ',' b=typedValue {$v = instructions.operation($op, 0, $a.v, $b.v);}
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
  | 'cmpxchg' ( 'weak' {$weak = Flags.WEAK;} )? f=volatility p=typedValue ',' old=typedValue ',' x=typedValue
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
  | op='switch' pushValue ',' pushBlock '[' ( c=typedConstant {stack.push($c.v);} ',' pushBlock )* ']'
    {$v = instructions.statement($op, stack.pop($mark));}
  | op='indirectbr' pushValue ',' blockList {$v = instructions.statement($op, stack.pop($mark));}
  | op='unreachable' {$v = instructions.statement($op, stack.pop($mark));}
  ;

/** In older IR, `void` may begin the type of a pointer to a function. */
returned
  : 'void' ( s=typeSuffixes[table.voidType()] f=value[types.ofValue($s.v, $start)] {stack.push($f.v);} )?
  | t=nonVoidType x=value[types.ofValue($t.v, $start)] {stack.push($x.v);}
  ;

exceptionHandling returns [Instruction v] locals [int mark = stack.size(), int bits = 0]
  : op='resume' pushValue {$v = instructions.statement($op, stack.pop($mark));}
  | op='cleanupret' 'from' pushPad unwindDestination {$v = instructions.statement($op, stack.pop($mark));}
  | op='catchret' 'from' pushPad 'to' pushBlock {$v = instructions.statement($op, stack.pop($mark));}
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

// -------------------------------------------------------------------------------------- Metadata

namedMetadata
  : name=METADATA_NAME_DEFINITION {var list = module.namedMetadata(source.text($name));}
    '!' '{' ( first=node {list.add($first.v);} ( ',' more=node {list.add($more.v);} )* )? '}'
  ;

definedNode returns [MdNode v] locals [boolean distinct = false]
  : ( 'distinct' {$distinct = true;} )? n=inlineNode[$distinct] {$v = $n.v;}
  ;

node returns [MdNode v]
  : METADATA_ID {$v = metadata.reference($METADATA_ID);}
  | n=inlineNode[false] {$v = $n.v;}
  ;

inlineNode[boolean distinct] returns [MdNode v] @init {enter();} @after {leave();}
  : '!' all=metadataList {$v = metadata.tuple($distinct, $all.v);}
  | name=METADATA_NAME {var n = metadata.debugNode($name, $distinct);}
    '(' ( field[n] ( ',' field[n] )* )? end=')' {$v = n.build($end);}
  | generic='!GenericDINode' {var g = metadata.debugNode($generic, $distinct);}
    '(' genericField[g] ( ',' genericField[g] )* last=')' {$v = g.build($last);}
  | '!DIExpression' '(' ( element ( ',' element )* )? ')' {$v = metadata.expression($distinct);}
  ;

metadataList returns [List<Metadata> v = new ArrayList<>()]
  : '{' ( first=metadataOrNull {$v.add($first.v);} ( ',' more=metadataOrNull {$v.add($more.v);} )* )? '}'
  ;

metadataOrNull returns [Metadata v = null]
  : 'null'
  | m=untypedMetadata {$v = $m.v;}
  | c=typedConstant {$v = module.asMetadata($c.v);}
  ;

untypedMetadata returns [Metadata v]
  : n=node {$v = $n.v;}
  | METADATA_STRING {$v = metadata.string($METADATA_STRING);}
  ;

/** Metadata inside a function, where it may hold the function's values. */
localMetadata returns [Metadata v]
  : m=untypedMetadata {$v = $m.v;}
  | x=typedValue {$v = module.asMetadata($x.v);}
  | '!DIArgList' {int mark = stack.size();} '(' ( pushValue ( ',' pushValue )* )? ')'
    {$v = metadata.argumentList(stack.pop(mark));}
  ;

field[DebugNodeBuilder n]
  : LABEL {$n.field($LABEL);}
    ( plainField[$n]
    | m=metadataOrNull {$n.metadata($m.v, $start);}
    )
  ;

genericField[DebugNodeBuilder n]
  : LABEL {$n.field($LABEL);}
    ( plainField[$n]
    | all=metadataList {$n.operands($all.v, $start);}
    )
  ;

plainField[DebugNodeBuilder n]
  : fieldNumber[$n] ( '|' fieldNumber[$n] )*
  | STRING {$n.string($STRING);}
  | 'true' {$n.bool(true, $start);}
  | 'false' {$n.bool(false, $start);}
  ;

fieldNumber[DebugNodeBuilder n]
  : INTEGER {$n.integer($INTEGER);}
  | WORD {$n.word($WORD);}
  ;

element
  : INTEGER {metadata.element(source.unsigned($INTEGER));}
  | WORD {metadata.operation($WORD);}
  ;
