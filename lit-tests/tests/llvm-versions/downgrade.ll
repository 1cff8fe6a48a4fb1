; --llvm-version gives each construct the form that it had then, and leaves out newer hints.

; RUN: jspirv --convert-ir -S --llvm-version=16 %s -o - | FileCheck %s --check-prefixes=OLD,V16
; RUN: jspirv --convert-ir -S --llvm-version=19 %s -o - | FileCheck %s --check-prefixes=OLD,V19
; RUN: jspirv --convert-ir --llvm-version=16 %s -o %t.bc
; RUN: jspirv --convert-ir -S %t.bc -o - | FileCheck %s --check-prefix=BACK

; V16: define i32 @f(ptr nocapture %p, ptr %q, i32 %x, <2 x i1> %mask)
; V19: define range(i32 0, 9) i32 @f(ptr nocapture %p, ptr dead_on_unwind %q, i32 %x, <2 x i1> %mask)
; OLD: call void @llvm.lifetime.start.p0(i64 -1, ptr %slot)
; V16-NEXT: call void @llvm.dbg.value(metadata i32 %x, metadata !{{[0-9]+}}, metadata !DIExpression()), !dbg
; V19-NEXT: #dbg_value(i32 %x,
; V16-NEXT: %or = or i32 %x, 1
; V19-NEXT: %or = or disjoint i32 %x, 1
; OLD-NEXT: %less = icmp ult i32 %x, 2
; V16-NEXT: %next = getelementptr inbounds i8, ptr %p, i64 1
; V19-NEXT: %next = getelementptr inbounds nuw i8, ptr %p, i64 1
; OLD-NEXT: %address = ptrtoint ptr %p to i64
; OLD-NEXT: call void @llvm.masked.store.v2i32.p0(<2 x i32> <i32 1, i32 1>, ptr %p, i32 8, <2 x i1> %mask)
; V16-NEXT: %stack = call ptr @llvm.stacksave()
; V19-NEXT: %stack = call ptr @llvm.stacksave.p0()
; OLD-NEXT: call void @llvm.lifetime.end.p0(i64 -1, ptr %slot)
; OLD-DAG: declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)
; OLD-DAG: declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture)
; OLD: attributes #0 = { memory(write, argmem: read, inaccessiblemem: none) }
; V16: DICompileUnit({{.*}}, imports: [[IMPORTS:![0-9]+]])
; V16: [[IMPORTS]] = !{[[IMPORT:![0-9]+]]}
; V16: [[IMPORT]] = !DIImportedEntity(
; V16: !DIDerivedType(tag: DW_TAG_member, name: "shared"
; V19: !DIDerivedType(tag: DW_TAG_variable, name: "shared"

; BACK: define i32 @f(ptr captures(none) %p, ptr %q,
; BACK: call void @llvm.lifetime.start.p0(ptr %slot)
; BACK-NEXT: #dbg_value(i32 %x,
; BACK: call void @llvm.masked.store.v2i32.p0(<2 x i32> splat (i32 1), ptr align 8 %p, <2 x i1> %mask)
; BACK: attributes #0 = { memory(write, argmem: read, inaccessiblemem: none) }

define range(i32 0, 9) i32 @f(ptr captures(none) %p, ptr dead_on_unwind captures(address) %q, i32 %x, <2 x i1> %mask) memory(argmem: read, errnomem: write) !dbg !3 {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %or = or disjoint i32 %x, 1
  %less = icmp samesign ult i32 %x, 2
  %next = getelementptr inbounds nuw i8, ptr %p, i64 1
  %address = ptrtoaddr ptr %p to i64
  call void @llvm.masked.store.v2i32.p0(<2 x i32> splat (i32 1), ptr align 8 %p, <2 x i1> %mask)
  %stack = call ptr @llvm.stacksave.p0()
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %or
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "new.c", directory: "")
!3 = distinct !DISubprogram(name: "f", file: !2, spFlags: DISPFlagDefinition, unit: !1, retainedNodes: !{!4, !6}, keyInstructions: true)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3, atomGroup: 1, atomRank: 1)
!6 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !3, entity: !7)
!7 = !DIDerivedType(tag: DW_TAG_variable, name: "shared", baseType: null, flags: DIFlagStaticMember)
