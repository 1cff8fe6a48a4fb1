source_filename = "metadata"
@g = global i32 0, !dbg !30
define void @f(i32 %x, ptr %p) !dbg !10 {
  %a = alloca i32, !DIAssignID !40
    #dbg_assign(i32 %x, !12, !DIExpression(), !40, ptr %a, !DIExpression(DW_OP_plus_uconst, 4), !11)
    #dbg_declare(ptr %p, !12, !DIExpression(DW_OP_deref), !DILocation(line: 2, column: 3, scope: !10))
    #dbg_value(!DIArgList(i32 %x, i32 %y), !12, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !11)
    #dbg_value(!{}, !12, !DIExpression(DW_OP_constu, 18446744073709551615), !11)
    #dbg_declare_value(i32 1, !12, !DIExpression(), !11)
    #dbg_label(!13, !11)
  %y = call i32 @llvm.read_register.i32(metadata !{!"sp"}), !dbg !14, !odd\20kind !{}
  ret void
}
declare i32 @llvm.read_register.i32(metadata)
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!\31st = !{}
!all = !{!50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70, !71, !72, !73, !74, !75, !76, !77, !DIExpression(DW_OP_lit0)}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, producer: "p", isOptimized: true, flags: "-O2", runtimeVersion: 1, splitDebugFilename: "s", emissionKind: FullDebug, enums: !{}, globals: !{!30}, macros: !{!66}, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None, rangesBaseAddress: true, sysroot: "/", sdk: "k")
!2 = !DIFile(directory: "", filename: "a.cl", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "int x;\0A")
!3 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed, flags: DIFlagBigEndian)
!4 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !{null, !3})
!10 = distinct !DISubprogram(name: "f", scope: !2, file: !2, line: 1, type: !4, isLocal: true, isOptimized: true, scopeLine: 1, flags: DIFlagPrototyped | DIFlagPublic, unit: !1, keyInstructions: true)
!11 = !DILocation(line: 0, scope: !10)
!12 = !DILocalVariable(name: "x", arg: 1, scope: !10, file: !2, line: 1, type: !3, flags: DIFlagArtificial, align: 64)
!13 = !DILabel(scope: !10, name: "l", file: !2, line: 3, column: 4, isArtificial: true, coroSuspendIdx: 0)
!14 = !DILocation(line: 4294967295, column: 65535, scope: !DILexicalBlockFile(scope: !15, file: !2, discriminator: 3), inlinedAt: !11, isImplicitCode: true, atomGroup: 7, atomRank: 2)
!15 = distinct !DILexicalBlock(scope: !10, file: !2, line: 2, column: 1)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "g", linkageName: "_g", scope: !1, file: !2, line: 1, type: !3, isLocal: false, isDefinition: true)
!40 = distinct !DIAssignID()
!50 = !{null, !"a\00\22", i1 true, ptr @g, !50, !{!{}}, float 1.0, { i8 } { i8 1 }}
!51 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!3, null, !"s"})
!52 = !DISubrange(count: -1, lowerBound: 0)
!53 = !DISubrange(lowerBound: !12, upperBound: !DIExpression(DW_OP_constu, 1), stride: 4)
!54 = !DIGenericSubrange(count: 3, lowerBound: -1, stride: !DIExpression(DW_OP_push_object_address))
!55 = !DIEnumerator(name: "a", value: -170141183460469231731687303715884105728)
!56 = !DIEnumerator(name: "b", value: 18446744073709551615, isUnsigned: true)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!58 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !59, file: !2, line: 2, baseType: !3, size: 3, offset: 18446744073709551615, flags: DIFlagBitField | DIFlagPrivate | 2097152, extraData: i64 0)
!59 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", file: !2, size: !DIExpression(DW_OP_constu, 8), elements: !{!58}, runtimeLang: DW_LANG_C99, vtableHolder: !59, templateParams: !{!60, !61}, identifier: "id")
!60 = !DITemplateTypeParameter(name: "T", type: !3, defaulted: true)
!61 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "V", value: !"text")
!62 = !DINamespace(name: "n", scope: null, exportSymbols: true)
!63 = !DIModule(scope: null, name: "M", configMacros: "-D", includePath: "/i", apinotes: "n", file: !2, line: 1, isDecl: true)
!64 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "i", scope: !1, entity: !63, file: !2, line: 1)
!65 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "A", value: "1")
!66 = !DIMacroFile(line: 2, file: !2, nodes: !{!65})
!67 = !DIObjCProperty(name: "p", file: !2, line: 1, setter: "s", getter: "g", attributes: 7, type: !3)
!68 = !DIStringType(name: "s", stringLength: !12, stringLengthExpression: !DIExpression(), size: 8, encoding: DW_ATE_UTF)
!69 = !DICommonBlock(scope: !10, declaration: null, name: "c", file: !2, line: 1)
!70 = !DISubrangeType(name: "r", size: 8, baseType: !3, lowerBound: i64 -1, upperBound: i64 5, bias: i64 1)
!71 = !DIFixedPointType(name: "q", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -5, denominator: -3)
!72 = !DIFixedPointType(name: "b", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Binary, factor: -4)
!73 = !DISubprogram(name: "v", scope: !59, type: !4, containingType: !59, virtualIndex: 0, thisAdjustment: -8, spFlags: DISPFlagPureVirtual, thrownTypes: !{!3}, targetFuncName: "t")
!74 = !DISubprogram(name: "old", isDefinition: false, virtuality: DW_VIRTUALITY_virtual, virtualIndex: 2)
!75 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, elements: !{!52}, dataLocation: !DIExpression(), rank: 2, bitStride: i32 8)
!76 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !57, ptrAuthKey: 2, ptrAuthExtraDiscriminator: 9)
!77 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "nullptr")
