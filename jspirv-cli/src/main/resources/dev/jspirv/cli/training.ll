; What the launcher translates once, to find the classes that ordinary runs load. It is the
; output of clang -O2 -g for a kernel with a little of everything.
source_filename = "training.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%struct.bin = type { float, i32 }

@taps = dso_local local_unnamed_addr addrspace(2) constant [3 x float] [float 2.500000e-01, float 5.000000e-01, float 2.500000e-01], align 4, !dbg !0
@.str = private unnamed_addr addrspace(2) constant [4 x i8] c"%d\0A\00", align 1, !dbg !5

; Function Attrs: convergent norecurse nounwind
define dso_local spir_kernel void @smooth(ptr addrspace(1) noalias noundef writeonly align 16 captures(none) %0, ptr addrspace(1) noundef align 4 %1, ptr addrspace(1) noundef align 4 %2, ptr addrspace(3) noundef align 4 captures(none) %3, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, target("spirv.Sampler") %5, i32 noundef %6) local_unnamed_addr #0 !dbg !24 !kernel_arg_addr_space !55 !kernel_arg_access_qual !56 !kernel_arg_type !57 !kernel_arg_base_type !58 !kernel_arg_type_qual !59 {
    #dbg_value(ptr addrspace(1) %0, !48, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(ptr addrspace(1) %1, !49, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(ptr addrspace(1) %2, !50, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(ptr addrspace(3) %3, !51, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, !52, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(target("spirv.Sampler") %5, !53, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(i32 %6, !54, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !60)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !61), !dbg !64
    #dbg_value(ptr addrspace(1) %0, !65, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(ptr addrspace(1) %1, !68, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(ptr addrspace(1) %2, !69, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(ptr addrspace(3) %3, !70, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, !71, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(target("spirv.Sampler") %5, !72, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(i32 %6, !73, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
  %8 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8, !dbg !82
    #dbg_value(i64 %8, !74, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(float 0.000000e+00, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(i32 0, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !83)
  %9 = icmp sgt i32 %6, 0, !dbg !84
  br i1 %9, label %10, label %12, !dbg !86

10:                                               ; preds = %7
  %11 = getelementptr float, ptr addrspace(1) %1, i64 %8
  br label %36, !dbg !86

12:                                               ; preds = %36, %7
  %13 = phi float [ 0.000000e+00, %7 ], [ %46, %36 ], !dbg !80
  %14 = tail call spir_func i32 @_Z15convert_int_satf(float noundef %13) #8, !dbg !87
  %15 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #8, !dbg !88
  %16 = getelementptr inbounds nuw i32, ptr addrspace(3) %3, i64 %15, !dbg !89
  store i32 %14, ptr addrspace(3) %16, align 4, !dbg !90, !tbaa !20, !noalias !61
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #9, !dbg !91, !noalias !61
  %17 = load i32, ptr addrspace(3) %3, align 4, !dbg !92, !tbaa !20, !noalias !61
  %18 = tail call spir_func i32 @_Z3minii(i32 noundef %17, i32 noundef %6) #8, !dbg !93
  %19 = sext i32 %18 to i64, !dbg !94
  %20 = getelementptr inbounds %struct.bin, ptr addrspace(1) %2, i64 %19, !dbg !94
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 4, !dbg !95
  %22 = tail call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) noundef nonnull %21, i32 noundef 1) #9, !dbg !96, !noalias !61
  %23 = trunc i64 %8 to i32, !dbg !97
  %24 = insertelement <2 x i32> poison, i32 %23, i64 0, !dbg !98
  %25 = insertelement <2 x i32> %24, i32 %6, i64 1, !dbg !98
  %26 = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, target("spirv.Sampler") %5, <2 x i32> noundef %25) #10, !dbg !99, !noalias !61
  %27 = tail call spir_func float @_Z4sqrtf(float noundef %13) #8, !dbg !100, !fpmath !101
  %28 = insertelement <4 x float> poison, float %27, i64 0, !dbg !100
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !100
  %30 = addrspacecast ptr addrspace(1) %1 to ptr addrspace(4), !dbg !102
  %31 = tail call spir_func <4 x float> @_Z6vload4mPU3AS4Kf(i64 noundef %8, ptr addrspace(4) noundef %30) #10, !dbg !103, !noalias !61
  %32 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %26, <4 x float> %29, <4 x float> %31), !dbg !104
  %33 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %8, !dbg !105
  store <4 x float> %32, ptr addrspace(1) %33, align 16, !dbg !106, !tbaa !107, !alias.scope !61
  %34 = tail call spir_func i32 @_Z5isnanf(float noundef %13) #8, !dbg !108
  %norm = tail call spir_func float @_Z3dotDv4_fS_(<4 x float> noundef %32, <4 x float> noundef %32) #8, !dbg !108
  %35 = icmp eq i32 %34, 0, !dbg !108
  br i1 %35, label %53, label %49, !dbg !108

36:                                               ; preds = %10, %36
  %37 = phi float [ 0.000000e+00, %10 ], [ %46, %36 ]
  %38 = phi i32 [ 0, %10 ], [ %47, %36 ]
    #dbg_value(float %37, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
    #dbg_value(i32 %38, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !83)
  %39 = urem i32 %38, 3, !dbg !110
  %40 = zext nneg i32 %39 to i64, !dbg !111
  %41 = getelementptr inbounds nuw float, ptr addrspace(2) @taps, i64 %40, !dbg !111
  %42 = load float, ptr addrspace(2) %41, align 4, !dbg !111, !tbaa !112, !noalias !61
  %43 = zext nneg i32 %38 to i64, !dbg !114
  %44 = getelementptr float, ptr addrspace(1) %11, i64 %43, !dbg !115
  %45 = load float, ptr addrspace(1) %44, align 4, !dbg !115, !tbaa !112, !noalias !61
  %46 = tail call float @llvm.fmuladd.f32(float %42, float %45, float %37), !dbg !116
    #dbg_value(float %46, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !80)
  %47 = add nuw nsw i32 %38, 1, !dbg !117
    #dbg_value(i32 %47, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !83)
  %48 = icmp slt i32 %47, %6, !dbg !84
  br i1 %48, label %36, label %12, !dbg !86, !llvm.loop !118

49:                                               ; preds = %12
  %50 = getelementptr inbounds nuw %struct.bin, ptr addrspace(1) %2, i64 %8, !dbg !121
  %51 = load i64, ptr addrspace(1) %2, align 4, !dbg !123, !noalias !61
  store i64 %51, ptr addrspace(1) %50, align 4, !dbg !123, !noalias !61
  %52 = tail call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) noundef @.str, i32 noundef %6) #9, !dbg !124, !noalias !61
  br label %53, !dbg !125

53:                                               ; preds = %12, %49
  ret void, !dbg !126
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define dso_local spir_func void @__clang_ocl_kern_imp_smooth(ptr addrspace(1) noalias noundef writeonly align 16 captures(none) %0, ptr addrspace(1) noundef align 4 %1, ptr addrspace(1) noundef align 4 %2, ptr addrspace(3) noundef align 4 captures(none) %3, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, target("spirv.Sampler") %5, i32 noundef %6) local_unnamed_addr #1 !dbg !66 !kernel_arg_addr_space !55 !kernel_arg_access_qual !56 !kernel_arg_type !57 !kernel_arg_base_type !58 !kernel_arg_type_qual !59 {
    #dbg_value(ptr addrspace(1) %0, !65, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(ptr addrspace(1) %1, !68, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(ptr addrspace(1) %2, !69, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(ptr addrspace(3) %3, !70, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, !71, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(target("spirv.Sampler") %5, !72, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(i32 %6, !73, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
  %8 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8, !dbg !128
    #dbg_value(i64 %8, !74, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(float 0.000000e+00, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(i32 0, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !129)
  %9 = icmp sgt i32 %6, 0, !dbg !130
  br i1 %9, label %10, label %12, !dbg !131

10:                                               ; preds = %7
  %11 = getelementptr float, ptr addrspace(1) %1, i64 %8
  br label %36, !dbg !131

12:                                               ; preds = %36, %7
  %13 = phi float [ 0.000000e+00, %7 ], [ %46, %36 ], !dbg !127
  %14 = tail call spir_func i32 @_Z15convert_int_satf(float noundef %13) #8, !dbg !132
  %15 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #8, !dbg !133
  %16 = getelementptr inbounds nuw i32, ptr addrspace(3) %3, i64 %15, !dbg !134
  store i32 %14, ptr addrspace(3) %16, align 4, !dbg !135, !tbaa !20
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #9, !dbg !136
  %17 = load i32, ptr addrspace(3) %3, align 4, !dbg !137, !tbaa !20
  %18 = tail call spir_func i32 @_Z3minii(i32 noundef %17, i32 noundef %6) #8, !dbg !138
  %19 = sext i32 %18 to i64, !dbg !139
  %20 = getelementptr inbounds %struct.bin, ptr addrspace(1) %2, i64 %19, !dbg !139
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 4, !dbg !140
  %22 = tail call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) noundef nonnull %21, i32 noundef 1) #9, !dbg !141
  %23 = trunc i64 %8 to i32, !dbg !142
  %24 = insertelement <2 x i32> poison, i32 %23, i64 0, !dbg !143
  %25 = insertelement <2 x i32> %24, i32 %6, i64 1, !dbg !143
  %26 = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %4, target("spirv.Sampler") %5, <2 x i32> noundef %25) #10, !dbg !144
  %27 = tail call spir_func float @_Z4sqrtf(float noundef %13) #8, !dbg !145, !fpmath !101
  %28 = insertelement <4 x float> poison, float %27, i64 0, !dbg !145
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !145
  %30 = addrspacecast ptr addrspace(1) %1 to ptr addrspace(4), !dbg !146
  %31 = tail call spir_func <4 x float> @_Z6vload4mPU3AS4Kf(i64 noundef %8, ptr addrspace(4) noundef %30) #10, !dbg !147
  %32 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %26, <4 x float> %29, <4 x float> %31), !dbg !148
  %33 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %8, !dbg !149
  store <4 x float> %32, ptr addrspace(1) %33, align 16, !dbg !150, !tbaa !107
  %34 = tail call spir_func i32 @_Z5isnanf(float noundef %13) #8, !dbg !151
  %35 = icmp eq i32 %34, 0, !dbg !151
  br i1 %35, label %53, label %49, !dbg !151

36:                                               ; preds = %10, %36
  %37 = phi float [ 0.000000e+00, %10 ], [ %46, %36 ]
  %38 = phi i32 [ 0, %10 ], [ %47, %36 ]
    #dbg_value(float %37, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
    #dbg_value(i32 %38, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !129)
  %39 = urem i32 %38, 3, !dbg !152
  %40 = zext nneg i32 %39 to i64, !dbg !153
  %41 = getelementptr inbounds nuw float, ptr addrspace(2) @taps, i64 %40, !dbg !153
  %42 = load float, ptr addrspace(2) %41, align 4, !dbg !153, !tbaa !112
  %43 = zext nneg i32 %38 to i64, !dbg !154
  %44 = getelementptr float, ptr addrspace(1) %11, i64 %43, !dbg !155
  %45 = load float, ptr addrspace(1) %44, align 4, !dbg !155, !tbaa !112
  %46 = tail call float @llvm.fmuladd.f32(float %42, float %45, float %37), !dbg !156
    #dbg_value(float %46, !77, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
  %47 = add nuw nsw i32 %38, 1, !dbg !157
    #dbg_value(i32 %47, !78, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !129)
  %48 = icmp slt i32 %47, %6, !dbg !130
  br i1 %48, label %36, label %12, !dbg !131, !llvm.loop !158

49:                                               ; preds = %12
  %50 = getelementptr inbounds nuw %struct.bin, ptr addrspace(1) %2, i64 %8, !dbg !160
  %51 = load i64, ptr addrspace(1) %2, align 4, !dbg !161
  store i64 %51, ptr addrspace(1) %50, align 4, !dbg !161
  %52 = tail call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) noundef @.str, i32 noundef %6) #9, !dbg !162
  br label %53, !dbg !163

53:                                               ; preds = %49, %12
  ret void, !dbg !164
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !165 dso_local spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !169 dso_local spir_func i32 @_Z15convert_int_satf(float noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !172 dso_local spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare !dbg !173 dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare !dbg !178 dso_local spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) noundef, i32 noundef) local_unnamed_addr #4

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !183 dso_local spir_func i32 @_Z3minii(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare !dbg !186 dso_local spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !192 dso_local spir_func float @_Z4sqrtf(float noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare !dbg !195 dso_local spir_func <4 x float> @_Z6vload4mPU3AS4Kf(i64 noundef, ptr addrspace(4) noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !199 dso_local spir_func i32 @_Z5isnanf(float noundef) local_unnamed_addr #2

declare spir_func float @_Z3dotDv4_fS_(<4 x float>, <4 x float>)

; Function Attrs: convergent nofree nounwind
declare !dbg !200 dso_local spir_func noundef i32 @printf(ptr addrspace(2) noundef readonly captures(none), ...) local_unnamed_addr #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { convergent nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { convergent nounwind willreturn memory(none) }
attributes #9 = { convergent nounwind }
attributes #10 = { convergent nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!15, !16, !17, !18}
!opencl.ocl.version = !{!19}
!opencl.spir.version = !{!19}
!llvm.errno.tbaa = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 2, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "taps", scope: !2, file: !3, line: 2, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "training.cl", directory: ".", checksumkind: CSK_MD5, checksum: "b9ee99ad9789b2fb36f68514dc66a05b")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(scope: null, file: !3, line: 13, type: !7, isLocal: true, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 32, elements: !9)
!8 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!9 = !{!10}
!10 = !DISubrange(count: 4)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 96, elements: !13)
!12 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!13 = !{!14}
!14 = !DISubrange(count: 3)
!15 = !{i32 7, !"Dwarf Version", i32 5}
!16 = !{i32 2, !"Debug Info Version", i32 3}
!17 = !{i32 1, !"wchar_size", i32 4}
!18 = !{i32 7, !"frame-pointer", i32 2}
!19 = !{i32 2, i32 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = distinct !DISubprogram(name: "smooth", scope: !3, file: !3, line: 3, type: !25, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !47)
!25 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !26)
!26 = !{null, !27, !32, !34, !41, !42, !44, !40}
!27 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !28)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !29, size: 64, dwarfAddressSpace: 1)
!29 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !30, line: 118, baseType: !31)
!30 = !DIFile(filename: "opencl-c-base.h", directory: "", checksumkind: CSK_MD5, checksum: "be11a690c37450a0034f006875ffc62b")
!31 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, flags: DIFlagVector, elements: !9)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, dwarfAddressSpace: 1)
!33 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64, dwarfAddressSpace: 1)
!35 = !DIDerivedType(tag: DW_TAG_typedef, name: "bin", file: !3, line: 1, baseType: !36)
!36 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !3, line: 1, size: 64, elements: !37)
!37 = !{!38, !39}
!38 = !DIDerivedType(tag: DW_TAG_member, name: "weight", scope: !36, file: !3, line: 1, baseType: !12, size: 32)
!39 = !DIDerivedType(tag: DW_TAG_member, name: "count", scope: !36, file: !3, line: 1, baseType: !40, size: 32, offset: 32)
!40 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 64, dwarfAddressSpace: 3)
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!43 = !DICompositeType(tag: DW_TAG_structure_type, name: "opencl_image2d_ro_t", file: !3, flags: DIFlagFwdDecl)
!44 = !DIDerivedType(tag: DW_TAG_typedef, name: "sampler_t", file: !3, baseType: !45)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!46 = !DICompositeType(tag: DW_TAG_structure_type, name: "opencl_sampler_t", file: !3, flags: DIFlagFwdDecl)
!47 = !{!48, !49, !50, !51, !52, !53, !54}
!48 = !DILocalVariable(name: "out", arg: 1, scope: !24, file: !3, line: 3, type: !27)
!49 = !DILocalVariable(name: "in", arg: 2, scope: !24, file: !3, line: 3, type: !32)
!50 = !DILocalVariable(name: "bins", arg: 3, scope: !24, file: !3, line: 3, type: !34)
!51 = !DILocalVariable(name: "shared", arg: 4, scope: !24, file: !3, line: 3, type: !41)
!52 = !DILocalVariable(name: "image", arg: 5, scope: !24, file: !3, line: 4, type: !42)
!53 = !DILocalVariable(name: "sampler", arg: 6, scope: !24, file: !3, line: 4, type: !44)
!54 = !DILocalVariable(name: "n", arg: 7, scope: !24, file: !3, line: 4, type: !40)
!55 = !{i32 1, i32 1, i32 1, i32 3, i32 1, i32 0, i32 0}
!56 = !{!"none", !"none", !"none", !"none", !"read_only", !"none", !"none"}
!57 = !{!"float4*", !"float*", !"bin*", !"int*", !"image2d_t", !"sampler_t", !"int"}
!58 = !{!"float __attribute__((ext_vector_type(4)))*", !"float*", !"bin*", !"int*", !"image2d_t", !"sampler_t", !"int"}
!59 = !{!"restrict", !"const", !"", !"", !"", !"", !""}
!60 = !DILocation(line: 0, scope: !24)
!61 = !{!62}
!62 = distinct !{!62, !63, !"__clang_ocl_kern_imp_smooth: argument 0"}
!63 = distinct !{!63, !"__clang_ocl_kern_imp_smooth"}
!64 = !DILocation(line: 4, column: 73, scope: !24)
!65 = !DILocalVariable(name: "out", arg: 1, scope: !66, file: !3, line: 3, type: !27)
!66 = distinct !DISubprogram(name: "smooth", linkageName: "__clang_ocl_kern_imp_smooth", scope: !3, file: !3, line: 3, type: !25, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !67)
!67 = !{!65, !68, !69, !70, !71, !72, !73, !74, !77, !78}
!68 = !DILocalVariable(name: "in", arg: 2, scope: !66, file: !3, line: 3, type: !32)
!69 = !DILocalVariable(name: "bins", arg: 3, scope: !66, file: !3, line: 3, type: !34)
!70 = !DILocalVariable(name: "shared", arg: 4, scope: !66, file: !3, line: 3, type: !41)
!71 = !DILocalVariable(name: "image", arg: 5, scope: !66, file: !3, line: 4, type: !42)
!72 = !DILocalVariable(name: "sampler", arg: 6, scope: !66, file: !3, line: 4, type: !44)
!73 = !DILocalVariable(name: "n", arg: 7, scope: !66, file: !3, line: 4, type: !40)
!74 = !DILocalVariable(name: "i", scope: !66, file: !3, line: 5, type: !75)
!75 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !30, line: 51, baseType: !76)
!76 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!77 = !DILocalVariable(name: "sum", scope: !66, file: !3, line: 6, type: !12)
!78 = !DILocalVariable(name: "k", scope: !79, file: !3, line: 8, type: !40)
!79 = distinct !DILexicalBlock(scope: !66, file: !3, line: 8, column: 3)
!80 = !DILocation(line: 0, scope: !66, inlinedAt: !81)
!81 = distinct !DILocation(line: 4, column: 73, scope: !24)
!82 = !DILocation(line: 5, column: 14, scope: !66, inlinedAt: !81)
!83 = !DILocation(line: 0, scope: !79, inlinedAt: !81)
!84 = !DILocation(line: 8, column: 21, scope: !85, inlinedAt: !81)
!85 = distinct !DILexicalBlock(scope: !79, file: !3, line: 8, column: 3)
!86 = !DILocation(line: 8, column: 3, scope: !79, inlinedAt: !81)
!87 = !DILocation(line: 9, column: 29, scope: !66, inlinedAt: !81)
!88 = !DILocation(line: 9, column: 10, scope: !66, inlinedAt: !81)
!89 = !DILocation(line: 9, column: 3, scope: !66, inlinedAt: !81)
!90 = !DILocation(line: 9, column: 27, scope: !66, inlinedAt: !81)
!91 = !DILocation(line: 10, column: 3, scope: !66, inlinedAt: !81)
!92 = !DILocation(line: 11, column: 24, scope: !66, inlinedAt: !81)
!93 = !DILocation(line: 11, column: 20, scope: !66, inlinedAt: !81)
!94 = !DILocation(line: 11, column: 15, scope: !66, inlinedAt: !81)
!95 = !DILocation(line: 11, column: 39, scope: !66, inlinedAt: !81)
!96 = !DILocation(line: 11, column: 3, scope: !66, inlinedAt: !81)
!97 = !DILocation(line: 12, column: 47, scope: !66, inlinedAt: !81)
!98 = !DILocation(line: 12, column: 46, scope: !66, inlinedAt: !81)
!99 = !DILocation(line: 12, column: 12, scope: !66, inlinedAt: !81)
!100 = !DILocation(line: 12, column: 56, scope: !66, inlinedAt: !81)
!101 = !{float 3.000000e+00}
!102 = !DILocation(line: 12, column: 78, scope: !66, inlinedAt: !81)
!103 = !DILocation(line: 12, column: 68, scope: !66, inlinedAt: !81)
!104 = !DILocation(line: 12, column: 66, scope: !66, inlinedAt: !81)
!105 = !DILocation(line: 12, column: 3, scope: !66, inlinedAt: !81)
!106 = !DILocation(line: 12, column: 10, scope: !66, inlinedAt: !81)
!107 = !{!22, !22, i64 0}
!108 = !DILocation(line: 13, column: 7, scope: !109, inlinedAt: !81)
!109 = distinct !DILexicalBlock(scope: !66, file: !3, line: 13, column: 7)
!110 = !DILocation(line: 8, column: 45, scope: !85, inlinedAt: !81)
!111 = !DILocation(line: 8, column: 38, scope: !85, inlinedAt: !81)
!112 = !{!113, !113, i64 0}
!113 = !{!"float", !22, i64 0}
!114 = !DILocation(line: 8, column: 59, scope: !85, inlinedAt: !81)
!115 = !DILocation(line: 8, column: 52, scope: !85, inlinedAt: !81)
!116 = !DILocation(line: 8, column: 35, scope: !85, inlinedAt: !81)
!117 = !DILocation(line: 8, column: 26, scope: !85, inlinedAt: !81)
!118 = distinct !{!118, !86, !119, !120}
!119 = !DILocation(line: 8, column: 60, scope: !79, inlinedAt: !81)
!120 = !{!"llvm.loop.unroll.disable"}
!121 = !DILocation(line: 13, column: 21, scope: !122, inlinedAt: !81)
!122 = distinct !DILexicalBlock(scope: !109, file: !3, line: 13, column: 19)
!123 = !DILocation(line: 13, column: 31, scope: !122, inlinedAt: !81)
!124 = !DILocation(line: 13, column: 40, scope: !122, inlinedAt: !81)
!125 = !DILocation(line: 13, column: 59, scope: !122, inlinedAt: !81)
!126 = !DILocation(line: 14, column: 1, scope: !24)
!127 = !DILocation(line: 0, scope: !66)
!128 = !DILocation(line: 5, column: 14, scope: !66)
!129 = !DILocation(line: 0, scope: !79)
!130 = !DILocation(line: 8, column: 21, scope: !85)
!131 = !DILocation(line: 8, column: 3, scope: !79)
!132 = !DILocation(line: 9, column: 29, scope: !66)
!133 = !DILocation(line: 9, column: 10, scope: !66)
!134 = !DILocation(line: 9, column: 3, scope: !66)
!135 = !DILocation(line: 9, column: 27, scope: !66)
!136 = !DILocation(line: 10, column: 3, scope: !66)
!137 = !DILocation(line: 11, column: 24, scope: !66)
!138 = !DILocation(line: 11, column: 20, scope: !66)
!139 = !DILocation(line: 11, column: 15, scope: !66)
!140 = !DILocation(line: 11, column: 39, scope: !66)
!141 = !DILocation(line: 11, column: 3, scope: !66)
!142 = !DILocation(line: 12, column: 47, scope: !66)
!143 = !DILocation(line: 12, column: 46, scope: !66)
!144 = !DILocation(line: 12, column: 12, scope: !66)
!145 = !DILocation(line: 12, column: 56, scope: !66)
!146 = !DILocation(line: 12, column: 78, scope: !66)
!147 = !DILocation(line: 12, column: 68, scope: !66)
!148 = !DILocation(line: 12, column: 66, scope: !66)
!149 = !DILocation(line: 12, column: 3, scope: !66)
!150 = !DILocation(line: 12, column: 10, scope: !66)
!151 = !DILocation(line: 13, column: 7, scope: !109)
!152 = !DILocation(line: 8, column: 45, scope: !85)
!153 = !DILocation(line: 8, column: 38, scope: !85)
!154 = !DILocation(line: 8, column: 59, scope: !85)
!155 = !DILocation(line: 8, column: 52, scope: !85)
!156 = !DILocation(line: 8, column: 35, scope: !85)
!157 = !DILocation(line: 8, column: 26, scope: !85)
!158 = distinct !{!158, !131, !159, !120}
!159 = !DILocation(line: 8, column: 60, scope: !79)
!160 = !DILocation(line: 13, column: 21, scope: !122)
!161 = !DILocation(line: 13, column: 31, scope: !122)
!162 = !DILocation(line: 13, column: 40, scope: !122)
!163 = !DILocation(line: 13, column: 59, scope: !122)
!164 = !DILocation(line: 14, column: 1, scope: !66)
!165 = !DISubprogram(name: "get_global_id", linkageName: "_Z13get_global_idj", scope: !3, file: !3, line: 5, type: !166, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!166 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !167)
!167 = !{!76, !168}
!168 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!169 = !DISubprogram(name: "convert_int_sat", linkageName: "_Z15convert_int_satf", scope: !3, file: !3, line: 9, type: !170, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!170 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !171)
!171 = !{!40, !12}
!172 = !DISubprogram(name: "get_local_id", linkageName: "_Z12get_local_idj", scope: !3, file: !3, line: 9, type: !166, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!173 = !DISubprogram(name: "barrier", linkageName: "_Z7barrierj", scope: !3, file: !3, line: 10, type: !174, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!174 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !175)
!175 = !{null, !176}
!176 = !DIDerivedType(tag: DW_TAG_typedef, name: "cl_mem_fence_flags", file: !30, line: 281, baseType: !177)
!177 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", file: !30, line: 38, baseType: !168)
!178 = !DISubprogram(name: "atomic_add", linkageName: "_Z10atomic_addPU3AS1Vii", scope: !3, file: !3, line: 11, type: !179, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!179 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !180)
!180 = !{!40, !181, !40}
!181 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !182, size: 64, dwarfAddressSpace: 1)
!182 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !40)
!183 = !DISubprogram(name: "min", linkageName: "_Z3minii", scope: !3, file: !3, line: 11, type: !184, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!184 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !185)
!185 = !{!40, !40, !40}
!186 = !DISubprogram(name: "read_imagef", linkageName: "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i", scope: !3, file: !3, line: 12, type: !187, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!187 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !188)
!188 = !{!31, !42, !45, !189}
!189 = !DICompositeType(tag: DW_TAG_array_type, baseType: !40, size: 64, flags: DIFlagVector, elements: !190)
!190 = !{!191}
!191 = !DISubrange(count: 2)
!192 = !DISubprogram(name: "sqrt", linkageName: "_Z4sqrtf", scope: !3, file: !3, line: 12, type: !193, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!193 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !194)
!194 = !{!12, !12}
!195 = !DISubprogram(name: "vload4", linkageName: "_Z6vload4mPU3AS4Kf", scope: !3, file: !3, line: 12, type: !196, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!196 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !197)
!197 = !{!31, !76, !198}
!198 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, dwarfAddressSpace: 4)
!199 = !DISubprogram(name: "isnan", linkageName: "_Z5isnanf", scope: !3, file: !3, line: 13, type: !170, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!200 = !DISubprogram(name: "printf", scope: !30, file: !30, line: 613, type: !201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!201 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !202)
!202 = !{!40, !203, null}
!203 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !204, size: 64, dwarfAddressSpace: 2)
!204 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
