package dev.jspirv.ir.print;

import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The words with which text spells numbers and masks, for the printer and the parser alike. A
 * mask's words are in print order, and one that stands for several bits comes before its parts.
 */
public final class Vocabulary {
  /** What {@link #number} returns for a word that the table lacks. */
  public static final int UNKNOWN = -1;

  public static final Vocabulary FLAGS =
      new Vocabulary()
          .add("fast", Flags.FAST)
          .add("reassoc", Flags.ALLOW_REASSOCIATION)
          .add("nnan", Flags.NO_NANS)
          .add("ninf", Flags.NO_INFS)
          .add("nsz", Flags.NO_SIGNED_ZEROS)
          .add("arcp", Flags.ALLOW_RECIPROCAL)
          .add("contract", Flags.ALLOW_CONTRACT)
          .add("afn", Flags.APPROXIMATE_FUNCTIONS)
          .add("inbounds", Flags.IN_BOUNDS)
          .add("nusw", Flags.NO_UNSIGNED_SIGNED_WRAP)
          .add("nuw", Flags.NO_UNSIGNED_WRAP)
          .add("nsw", Flags.NO_SIGNED_WRAP)
          .add("exact", Flags.EXACT)
          .add("disjoint", Flags.DISJOINT)
          .add("nneg", Flags.NON_NEGATIVE)
          .add("samesign", Flags.SAME_SIGN);

  public static final Vocabulary ALLOCA_FLAGS =
      new Vocabulary().add("inalloca", Flags.IN_ALLOCA).add("swifterror", Flags.SWIFT_ERROR);

  public static final Vocabulary ASSEMBLY_FLAGS =
      new Vocabulary()
          .add("sideeffect", InlineAsm.SIDE_EFFECT)
          .add("alignstack", InlineAsm.ALIGN_STACK)
          .add("inteldialect", InlineAsm.INTEL_DIALECT)
          .add("unwind", InlineAsm.UNWIND);

  public static final Vocabulary SANITIZERS =
      new Vocabulary()
          .add("no_sanitize_address", GlobalVariable.NO_SANITIZE_ADDRESS)
          .add("no_sanitize_hwaddress", GlobalVariable.NO_SANITIZE_HWADDRESS)
          .add("sanitize_memtag", GlobalVariable.SANITIZE_MEMTAG)
          .add("sanitize_address_dyninit", GlobalVariable.SANITIZE_ADDRESS_DYNINIT);

  public static final Vocabulary MEMORY_ACCESSES =
      new Vocabulary().run(MemoryEffects.NONE, "none", "read", "write", "readwrite");

  public static final Vocabulary CAPTURES =
      new Vocabulary()
          .add("address", Captures.ADDRESS)
          .add("address_is_null", Captures.ADDRESS_IS_NULL)
          .add("provenance", Captures.PROVENANCE)
          .add("read_provenance", Captures.READ_PROVENANCE)
          .add("none", Captures.NONE);

  public static final Vocabulary UNWIND_TABLES = new Vocabulary().run(1, "sync", "async");

  public static final Vocabulary ALLOCATION_KINDS =
      new Vocabulary()
          .add("alloc", 1)
          .add("realloc", 2)
          .add("free", 4)
          .add("uninitialized", 8)
          .add("zeroed", 16)
          .add("aligned", 32);

  public static final Vocabulary FLOAT_CLASSES =
      new Vocabulary()
          .add("all", 0x3FF)
          .add("nan", 0x3)
          .add("snan", 0x1)
          .add("qnan", 0x2)
          .add("inf", 0x204)
          .add("ninf", 0x4)
          .add("pinf", 0x200)
          .add("zero", 0x60)
          .add("nzero", 0x20)
          .add("pzero", 0x40)
          .add("sub", 0x90)
          .add("nsub", 0x10)
          .add("psub", 0x80)
          .add("norm", 0x108)
          .add("nnorm", 0x8)
          .add("pnorm", 0x100);

  public static final Vocabulary CALLING_CONVENTIONS =
      new Vocabulary()
          .run(75, "spir_func", "spir_kernel", "intel_ocl_bicc", "x86_64_sysvcc", "win64cc")
          .add("ccc", 0)
          .run(8, "fastcc", "coldcc", "ghccc")
          .run(13, "anyregcc", "preserve_mostcc", "preserve_allcc", "swiftcc", "cxx_fast_tlscc")
          .run(18, "tailcc", "cfguard_checkcc", "swifttailcc", "preserve_nonecc")
          .run(64, "x86_stdcallcc", "x86_fastcallcc", "arm_apcscc", "arm_aapcscc")
          .run(68, "arm_aapcs_vfpcc", "msp430_intrcc", "x86_thiscallcc", "ptx_kernel", "ptx_device")
          .run(80, "x86_vectorcallcc", "hhvmcc", "hhvm_ccc", "x86_intrcc", "avr_intrcc")
          .add("avr_signalcc", 85)
          .run(87, "amdgpu_vs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs", "amdgpu_kernel")
          .run(92, "x86_regcallcc", "amdgpu_hs")
          .run(95, "amdgpu_ls", "amdgpu_es", "aarch64_vector_pcs", "aarch64_sve_vector_pcs")
          .add("amdgpu_gfx", 100)
          .run(102, "aarch64_sme_preservemost_from_x0", "aarch64_sme_preservemost_from_x2")
          .run(104, "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "m68k_rtdcc", "graalcc")
          .run(110, "riscv_vector_cc", "aarch64_sme_preservemost_from_x1")
          .vectorConventions()
          .run(124, "amdgpu_gfx_whole_wave", "cheriot_compartmentcallcc")
          .run(126, "cheriot_compartmentcalleecc", "cheriot_librarycallcc");

  private final List<String> words = new ArrayList<>();
  private final List<Integer> numbers = new ArrayList<>();

  private Vocabulary() {}

  private Vocabulary add(String word, int number) {
    words.add(word);
    numbers.add(number);
    return this;
  }

  /** Adds words that have consecutive numbers. */
  private Vocabulary run(int first, String... consecutive) {
    for (int i = 0; i < consecutive.length; i++) {
      add(consecutive[i], first + i);
    }
    return this;
  }

  private Vocabulary vectorConventions() {
    for (int i = 0; i < 12; i++) {
      add("riscv_vls_cc(" + (32 << i) + ")", 112 + i);
    }
    return this;
  }

  public List<String> words() {
    return Collections.unmodifiableList(words);
  }

  /** The number of a word, or {@link #UNKNOWN}. */
  public int number(String word) {
    int position = words.indexOf(word);
    return position < 0 ? UNKNOWN : numbers.get(position);
  }

  @Nullable String word(long number) {
    for (int i = 0; i < numbers.size(); i++) {
      if (numbers.get(i) == number) {
        return words.get(i);
      }
    }
    return null;
  }

  /** Writes the words of a mask, the first after {@code lead} and others after {@code between}. */
  void write(long mask, String lead, String between, Text out) {
    long rest = mask;
    for (int i = 0; rest != 0 && i < numbers.size(); i++) {
      int bits = numbers.get(i);
      if (bits != 0 && (rest & bits) == bits) {
        out.add(rest == mask ? lead : between).add(words.get(i));
        rest &= ~bits;
      }
    }
  }
}
