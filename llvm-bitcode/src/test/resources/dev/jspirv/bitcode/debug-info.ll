; Every kind of debug node and debug record, with most fields set.
source_filename = "debug-info"

@variable = global i32 0, !dbg !30

define void @function(i32 %a) !dbg !40 {
  %slot = alloca i32, align 4, !DIAssignID !50
    #dbg_declare(ptr %slot, !44, !DIExpression(), !46)
    #dbg_declare_value(i32 %a, !44, !DIExpression(), !46)
    #dbg_assign(i32 %a, !44, !DIExpression(), !50, ptr %slot, !DIExpression(DW_OP_deref), !46)
    #dbg_value(i32 %sum, !44, !DIExpression(), !46)
    #dbg_value(i32 7, !44, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !46)
    #dbg_value(!DIArgList(i32 %a, i32 1), !44, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !46)
    #dbg_label(!45, !46)
  %sum = add i32 %a, 1, !dbg !46
    #dbg_value(i32 %sum, !44, !DIExpression(), !46)
    #dbg_value(!{}, !44, !DIExpression(), !46)
  store i32 %sum, ptr %slot, align 4, !dbg !46
  ret void, !dbg !47
}

!llvm.dbg.cu = !{!1, !2}
!llvm.module.flags = !{!0}
!nodes = !{!11, !12, !13, !14, !15, !16, !17, !20, !22, !23, !25, !26, !27, !33, !34}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "p", isOptimized: true, flags: "-O2", runtimeVersion: 2, splitDebugFilename: "s", emissionKind: FullDebug, enums: !{!18}, retainedTypes: !{!10}, globals: !{!30}, imports: !{!35}, macros: !{!36}, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None, rangesBaseAddress: true, sysroot: "/", sdk: "k")
!2 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 199901, file: !4)
!3 = !DIFile(filename: "a.cl", directory: "/d", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!4 = !DIFile(filename: "b.c", directory: "", source: "")
!10 = !DIBasicType(name: "int", size: 32, align: 32, dataSize: 31, encoding: DW_ATE_signed, num_extra_inhabitants: 2, flags: DIFlagBigEndian)
!11 = !DIFixedPointType(name: "f", size: 16, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!12 = !DIFixedPointType(name: "r", size: 16, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -3, denominator: -7)
!13 = !DIStringType(name: "s", stringLengthExpression: !DIExpression(DW_OP_constu, 4), stringLocationExpression: !DIExpression(DW_OP_deref), size: 8, encoding: DW_ATE_ASCII)
!14 = !DISubrangeType(name: "range", scope: !3, file: !3, line: 2, size: 32, baseType: !10, lowerBound: i32 -1, upperBound: i64 9)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64, dwarfAddressSpace: 0, annotations: !{})
!16 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !15, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234, ptrAuthAuthenticatesNullValues: true)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: !DIExpression(DW_OP_constu, 8), offset: 3, elements: !{!DISubrange(count: -1, lowerBound: 0), !DISubrange(upperBound: !DIExpression(), stride: 2), !DIGenericSubrange(count: 3, lowerBound: -1, stride: !DIExpression(DW_OP_deref))}, dataLocation: !DIExpression(), rank: 2, bitStride: i64 3)
!18 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !10, flags: DIFlagEnumClass, elements: !19, enumKind: DW_APPLE_ENUM_KIND_Closed)
!19 = !{!DIEnumerator(name: "a", value: -1), !DIEnumerator(name: "b", value: 18446744073709551615, isUnsigned: true), !DIEnumerator(name: "c", value: -170141183460469231731687303715884105728)}
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", scope: !32, file: !3, line: 4294967295, size: 64, flags: DIFlagPublic | DIFlagTypePassByValue, elements: !{!21}, runtimeLang: DW_LANG_C99, vtableHolder: !20, templateParams: !{!22, !23}, identifier: "id")
!21 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !20, file: !3, line: 5, baseType: !15, size: 3, offset: 18446744073709551615, flags: DIFlagBitField, extraData: i64 0)
!22 = !DITemplateTypeParameter(name: "T", type: !10, defaulted: true)
!23 = !DITemplateValueParameter(name: "N", type: !10, value: i32 4)
!24 = !DISubroutineType(flags: DIFlagPrototyped, cc: DW_CC_LLVM_SpirFunction, types: !{null, !10})
!25 = !DIObjCProperty(name: "p", file: !3, line: 1, setter: "set", getter: "get", attributes: 7, type: !10)
!26 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!3, null})
!27 = !DICommonBlock(scope: !40, declaration: !31, name: "c", file: !3, line: 6)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "v", linkageName: "l", scope: !1, file: !3, line: 7, type: !10, isLocal: true, isDefinition: true, align: 64)
!32 = !DINamespace(name: "n", scope: null, exportSymbols: true)
!33 = !DIModule(scope: !32, name: "m", configMacros: "-D", includePath: "i", apinotes: "a", file: !3, line: 8, isDecl: true)
!34 = !DISubprogram(name: "method", scope: !20, type: !24, containingType: !20, virtualIndex: 0, thisAdjustment: -8, spFlags: DISPFlagPureVirtual, thrownTypes: !{!10}, targetFuncName: "t")
!35 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "i", scope: !1, entity: !32, file: !3, line: 9)
!36 = !DIMacroFile(line: 1, file: !3, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 2, name: "M", value: "1")})
!40 = distinct !DISubprogram(name: "function", linkageName: "f", scope: !3, file: !3, line: 10, type: !24, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !{!44, !45}, keyInstructions: true)
!42 = distinct !DILexicalBlock(scope: !40, file: !3, line: 12, column: 3)
!43 = !DILexicalBlockFile(scope: !42, file: !3, discriminator: 2)
!44 = !DILocalVariable(name: "a", arg: 1, scope: !40, file: !3, line: 10, type: !10, flags: DIFlagArtificial, align: 32)
!45 = !DILabel(scope: !40, name: "l", file: !3, line: 13, column: 2, isArtificial: true, coroSuspendIdx: 0)
!46 = !DILocation(line: 14, column: 65535, scope: !43, atomGroup: 5, atomRank: 2)
!47 = !DILocation(line: 0, scope: !40, inlinedAt: !48, isImplicitCode: true)
!48 = distinct !DILocation(line: 15, scope: !42)
!50 = distinct !DIAssignID()
