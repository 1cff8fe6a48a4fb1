; The dialect of LLVM 13, which later versions upgrade further and further.
source_filename = "typed-pointers"

%list = type { i32, %owner* }
%owner = type { %list, void (%list*)* }

@head = global %list zeroinitializer, align 8
@text = constant [3 x i8] c"ab\00"
@first = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i64 0, i64 0)
@bytes = global i8* bitcast (%list* @head to i8*)

declare void @llvm.dbg.value(metadata, metadata, metadata)
declare i32 @pure(%list* nocapture byval(%list)) argmemonly readonly uwtable

define i64 @walk(%owner* %owner, i32 addrspace(1)* %counter) !dbg !3 {
  %slot = alloca i32*, align 8
  %field = getelementptr inbounds %owner, %owner* %owner, i64 0, i32 0, i32 0
  call void @llvm.dbg.value(metadata !DIArgList(i32* %field, i32 1), metadata !4, metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value)), !dbg !6
  store i32* %field, i32** %slot, align 8
  %old = atomicrmw add i32 addrspace(1)* %counter, i32 1 seq_cst, align 4
  call void asm sideeffect "nop", "r"(i32* %field)
  ret i64 mul (i64 ptrtoint (%list* @head to i64), i64 3)
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "walk", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "v", scope: !3, type: !5)
!5 = !DIStringType(name: "s", size: 32, align: 8, encoding: DW_ATE_ASCII)
!6 = !DILocation(line: 1, scope: !3)
