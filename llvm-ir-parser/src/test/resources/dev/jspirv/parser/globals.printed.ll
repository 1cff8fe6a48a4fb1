source_filename = "a\\b \22c\22.cl"
target datalayout = "e-A5-G1"
target triple = "spir64"

module asm "first"
module asm "second"
module asm "\09third"

$unique = comdat nodeduplicate

$any = comdat any

$"odd name" = comdat largest

$same = comdat samesize

$exact = comdat exactmatch

@0 = private unnamed_addr constant i8 1
@1 = internal local_unnamed_addr global i8 2, section "data", partition "part", code_model "small", align 4294967296
@any = linkonce_odr dso_local global i8 0, comdat, align 1, !type !0, !type !1, !custom !0 #0
@"a b" = weak hidden thread_local global i8 0, comdat($"odd name")
@"a$b" = weak_odr protected thread_local(initialexec) global i8 0, comdat($same)
@"\01c" = external dllimport thread_local(localdynamic) global i8
@"9lives" = dllexport thread_local(localexec) addrspace(1) externally_initialized global i8 0, comdat($exact)
@common = common global i32 0, no_sanitize_address, no_sanitize_hwaddress, sanitize_memtag, sanitize_address_dyninit
@weak = extern_weak dso_local hidden global i8
@available = available_externally global i8 0
@appended = appending global [1 x ptr] [ptr @0]
@again = global ptr @0

@alias = hidden unnamed_addr alias i8, ptr @any, partition "part"
@offset = linkonce alias i8, getelementptr (i8, ptr @any, i64 1)

@indirect = ifunc void (i32), ptr @resolver, !custom !1

declare !custom !1 extern_weak x86_stdcallcc void @declared(i32) unnamed_addr addrspace(2)

declare cc1000 void @numbered()

declare ghccc void @old_spelling()

declare riscv_vls_cc(64) void @vectors()

declare i32 @personality(...)

; Function Attrs: nounwind
define internal ptr @resolver() #1 section "text" partition "p" comdat($unique) align 16 gc "shadow-stack" prefix i32 1 prologue i8 -112 personality ptr @personality !type !1 !custom !0 {
  ret ptr @2
}

define void @2() align 32 {
  ret void
}

attributes #0 = { "bss-section"="b" }
attributes #1 = { nounwind }

!0 = !{i64 0, !"a"}
!1 = !{i64 8, !"b"}
