package dev.jspirv.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.jspirv.api.Format;
import dev.jspirv.api.Source;
import dev.jspirv.bitcode.BitcodeReader;
import dev.jspirv.bitcode.BitcodeWriter;
import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import dev.jspirv.reader.SpirvReader;
import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.assembly.Disassembler;
import dev.jspirv.spirv.read.SpirvModule;
import dev.jspirv.spirv.text.TextForm;
import dev.jspirv.writer.SpirvWriter;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of each stage on one module, and of whole translations through the API. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class StageBenchmarks {
  /** A module of its own for each call of a stage that rewrites it. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH calls read().
  public static class Fresh {
    Translation translation;

    @Setup(Level.Invocation)
    public void read(Workload workload) {
      translation =
          new Translation(BitcodeReader.read(workload.bitcode), workload.options, new Problems());
    }
  }

  @Benchmark
  public IrModule parseText(Workload workload) {
    return IrParser.parse(workload.text);
  }

  @Benchmark
  public IrModule readBitcode(Workload workload) {
    return BitcodeReader.read(workload.bitcode);
  }

  @Benchmark
  public void verify(Workload workload) {
    Verifier.verify(workload.ir);
  }

  @Benchmark
  public void lower(Fresh fresh) {
    SpirvWriter.regularize(fresh.translation);
  }

  @Benchmark
  public byte[] lowerAndEmit(Fresh fresh) {
    return requireNonNull(SpirvWriter.write(fresh.translation)).toBytes();
  }

  @Benchmark
  public SpirvModule indexSpirv(Workload workload) {
    return SpirvModule.of(workload.words);
  }

  @Benchmark
  public IrModule indexAndReadSpirv(Workload workload) {
    Translation translation = new Translation(new IrModule(), workload.options, new Problems());
    SpirvReader.read(SpirvModule.of(workload.words), translation);
    return translation.module();
  }

  @Benchmark
  public byte[] writeBitcode(Workload workload) {
    return BitcodeWriter.write(workload.ir);
  }

  @Benchmark
  public byte[] printText(Workload workload) {
    return IrPrinter.print(workload.ir, TranslationOptions.NEWEST_LLVM);
  }

  @Benchmark
  public byte[] printSpirvText(Workload workload) {
    return TextForm.convert(workload.words);
  }

  @Benchmark
  public byte[] disassemble(Workload workload) {
    return Disassembler.disassemble(workload.words);
  }

  @Benchmark
  public int[] assemble(Workload workload) {
    return Assembler.assemble(workload.assembly);
  }

  @Benchmark
  public byte[] wholeBitcodeToSpirv(Workload workload) {
    return workload.translator.toSpirv(Source.of("in", workload.bitcode)).orElseThrow().toBytes();
  }

  @Benchmark
  public byte[] wholeTextToSpirv(Workload workload) {
    return workload.translator.toSpirv(Source.of("in", workload.text)).orElseThrow().toBytes();
  }

  @Benchmark
  public byte[] wholeSpirvToBitcode(Workload workload) {
    return workload
        .translator
        .toLlvm(Source.of("in", workload.spirv), Format.LLVM_BITCODE)
        .orElseThrow()
        .toBytes();
  }
}
