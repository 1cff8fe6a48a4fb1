/** Metadata. The fields of debug nodes come from their schemas. A part of LlvmIr.g4. */
parser grammar Metadata;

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
  : '{' ( first=metadataOrNull {$v.add($first.v);} ( ',' more=metadataOrNull
    {$v.add($more.v);} )* )? '}'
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
