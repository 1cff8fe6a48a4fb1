/*
 * The text of LLVM IR, from LLVM 13 to LLVM 22.
 *
 * Every decision is LL(1), and the build fails if one is not. Actions only hand what was matched
 * to the builders of ParserSupport, which know what it means. Lexer.java cuts the tokens; each
 * literal here is a keyword to it.
 */
grammar LlvmIr;

options { superClass = ParserSupport; }

import Attributes, Instructions, Metadata, Types, Values;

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
LlvmIrParser(Source source, TokenSupply supply) { super(source, supply); }
}

// Module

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

// Globals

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

variable[long name, Linking l]
locals [int space = 0, boolean external = false, boolean fixed = false]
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

// Functions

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

functionHeader[boolean defined] returns [Function v]
locals [AttributeRun run = attributes.onFunction]
  : l=linking cc=callingConvention r=attributeList[attributes.onResult] t=spelledType name=GLOBAL
    {var h = new FunctionHeader($l.v, $cc.v, attributes.ofResult($r.v), $t.v);}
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

debugRecord
  : DEBUG_RECORD '(' first=localMetadata {metadata.recordOperand($first.v);}
    ( ',' more=localMetadata {metadata.recordOperand($more.v);} )* ')'
    {body.add(metadata.debugRecord($DEBUG_RECORD), $start);}
  ;

useListOrder
  : 'uselistorder' operand ',' useListIndices
  ;
