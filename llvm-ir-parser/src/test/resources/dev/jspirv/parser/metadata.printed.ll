source_filename = "metadata"

@g = global i32 0, !dbg !0

define void @f(i32 %x, ptr %p) !dbg !18 {
  %a = alloca i32, align 4, !DIAssignID !47
    #dbg_assign(i32 %x, !17, !DIExpression(), !47, ptr %a, !DIExpression(DW_OP_plus_uconst, 4), !48)
    #dbg_declare(ptr %p, !17, !DIExpression(DW_OP_deref), !49)
    #dbg_value(!DIArgList(i32 %x, i32 %y), !17, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !48)
    #dbg_value(!4, !17, !DIExpression(DW_OP_constu, 18446744073709551615), !48)
    #dbg_declare_value(i32 1, !17, !DIExpression(), !48)
    #dbg_label(!50, !48)
  %y = call i32 @llvm.read_register.i32(metadata !51), !dbg !52, !odd\20kind !4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.read_register.i32(metadata) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }

!llvm.module.flags = !{!11}
!llvm.dbg.cu = !{!2}
!\31st = !{}
!all = !{!12, !14, !15, !16, !21, !22, !23, !24, !25, !26, !29, !30, !31, !32, !33, !9, !7, !34, !35, !36, !37, !38, !39, !40, !42, !43, !45, !46, !DIExpression(DW_OP_lit0)}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g", linkageName: "_g", scope: !2, file: !3, line: 1, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "p", isOptimized: true, flags: "-O2", runtimeVersion: 1, splitDebugFilename: "s", emissionKind: FullDebug, enums: !4, globals: !5, macros: !6, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None, rangesBaseAddress: true, sysroot: "/", sdk: "k")
!3 = !DIFile(filename: "a.cl", directory: "", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "int x;\0A")
!4 = !{}
!5 = !{!0}
!6 = !{!7}
!7 = !DIMacroFile(line: 2, file: !3, nodes: !8)
!8 = !{!9}
!9 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "A", value: "1")
!10 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed, flags: DIFlagBigEndian)
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !{null, !"a\00\22", i1 true, ptr @g, !12, !13, float 1.000000e+00, { i8 } { i8 1 }}
!13 = !{!4}
!14 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!10, null, !"s"})
!15 = !DISubrange(count: -1, lowerBound: 0)
!16 = !DISubrange(lowerBound: !17, upperBound: !DIExpression(DW_OP_constu, 1), stride: 4)
!17 = !DILocalVariable(name: "x", arg: 1, scope: !18, file: !3, line: 1, type: !10, flags: DIFlagArtificial, align: 64)
!18 = distinct !DISubprogram(name: "f", scope: !3, file: !3, line: 1, type: !19, scopeLine: 1, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!19 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !20)
!20 = !{null, !10}
!21 = !DIGenericSubrange(count: 3, lowerBound: -1, stride: !DIExpression(DW_OP_push_object_address))
!22 = !DIEnumerator(name: "a", value: -170141183460469231731687303715884105728)
!23 = !DIEnumerator(name: "b", value: 18446744073709551615, isUnsigned: true)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !26, file: !3, line: 2, baseType: !10, size: 3, offset: 18446744073709551615, flags: DIFlagPrivate | DIFlagBitField | 2097152, extraData: i64 0)
!26 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", file: !3, size: !DIExpression(DW_OP_constu, 8), elements: !27, runtimeLang: DW_LANG_C99, vtableHolder: !26, templateParams: !28, identifier: "id")
!27 = !{!25}
!28 = !{!29, !30}
!29 = !DITemplateTypeParameter(name: "T", type: !10, defaulted: true)
!30 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "V", value: !"text")
!31 = !DINamespace(name: "n", scope: null, exportSymbols: true)
!32 = !DIModule(scope: null, name: "M", configMacros: "-D", includePath: "/i", apinotes: "n", file: !3, line: 1, isDecl: true)
!33 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "i", scope: !2, entity: !32, file: !3, line: 1)
!34 = !DIObjCProperty(name: "p", file: !3, line: 1, setter: "s", getter: "g", attributes: 7, type: !10)
!35 = !DIStringType(name: "s", stringLength: !17, stringLengthExpression: !DIExpression(), size: 8, encoding: DW_ATE_UTF)
!36 = !DICommonBlock(scope: !18, declaration: null, name: "c", file: !3, line: 1)
!37 = !DISubrangeType(name: "r", size: 8, baseType: !10, lowerBound: i64 -1, upperBound: i64 5, bias: i64 1)
!38 = !DIFixedPointType(name: "q", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -5, denominator: -3)
!39 = !DIFixedPointType(name: "b", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Binary, factor: -4)
!40 = !DISubprogram(name: "v", scope: !26, type: !19, containingType: !26, virtualIndex: 0, thisAdjustment: -8, spFlags: DISPFlagPureVirtual, thrownTypes: !41, targetFuncName: "t")
!41 = !{!10}
!42 = !DISubprogram(name: "old", scope: null, virtualIndex: 2, spFlags: DISPFlagVirtual)
!43 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !44, dataLocation: !DIExpression(), rank: 2, bitStride: i32 8)
!44 = !{!15}
!45 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !24, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: false, ptrAuthExtraDiscriminator: 9, ptrAuthIsaPointer: false, ptrAuthAuthenticatesNullValues: false)
!46 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "nullptr")
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 0, scope: !18)
!49 = !DILocation(line: 2, column: 3, scope: !18)
!50 = !DILabel(scope: !18, name: "l", file: !3, line: 3, column: 4, isArtificial: true, coroSuspendIdx: 0)
!51 = !{!"sp"}
!52 = !DILocation(line: 4294967295, column: 65535, scope: !53, inlinedAt: !48, isImplicitCode: true, atomGroup: 7, atomRank: 2)
!53 = !DILexicalBlockFile(scope: !54, file: !3, discriminator: 3)
!54 = distinct !DILexicalBlock(scope: !18, file: !3, line: 2, column: 1)
