; A pointer has one policy for each level, so an annotation that contradicts another stays text.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_cache_controls --spirv-text -o - | FileCheck %s

; CHECK: Decorate [[#P:]] CacheControlLoadINTEL 0 1
; CHECK-NEXT: Decorate [[#P]] CacheControlLoadINTEL 1 0
; CHECK-NEXT: Decorate [[#P]] UserSemantic "{6442:0,2}"

target triple = "spir64-unknown-unknown"

@levels = private constant [25 x i8] c"{6442:\220,1\22}{6442:\221,0\22}\00", section "llvm.metadata"
@other = private constant [11 x i8] c"{6442:0,2}\00", section "llvm.metadata"

define spir_func void @f(ptr %p) {
  %a = call ptr @llvm.ptr.annotation.p0.p0(ptr %p, ptr @levels, ptr null, i32 0, ptr null)
  %b = call ptr @llvm.ptr.annotation.p0.p0(ptr %p, ptr @other, ptr null, i32 0, ptr null)
  ret void
}
