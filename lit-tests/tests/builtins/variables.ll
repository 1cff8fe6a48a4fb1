; Loads from a builtin variable come back as calls, whatever part of it they read.

; RUN: jspirv %s -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --implicit-check-not=@__spirv
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR --spirv-builtin-format=global -S -o - \
; RUN:   | FileCheck %s --check-prefix=GLOBAL

target triple = "spir64"

; GLOBAL: @__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>

define spir_func void @f(i32 %lane, ptr %out) {
; CHECK: call spir_func i64 @_Z12get_group_idj(i32 2)
  %z = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 16)
; CHECK: call spir_func i64 @_Z12get_group_idj(i32 %lane)
  %address = getelementptr i64, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i32 %lane
  %any = load i64, ptr addrspace(1) %address
; CHECK: store <3 x i64> %{{.*}}, ptr %[[#COPY:]]
; CHECK-NEXT: %[[#HALF:]] = getelementptr i8, ptr %[[#COPY]], i64 4
; CHECK-NEXT: load i32, ptr %[[#HALF]]
  %high = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 4)
  ret void
}
