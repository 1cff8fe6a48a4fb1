package dev.jspirv.writer.infer;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Types with unknown pointees, and their unification. A term is an index into parallel arrays, and
 * never 0.
 *
 * <p>A term has a <em>shape</em>, which is a type with opaque pointers, and a child for each of the
 * shape's parts that can vary: a pointer's pointee, an array's or vector's element, or a function's
 * result and parameters. The pointers in a struct never vary. They point to {@code i8}.
 */
final class Terms {
  /** How many pointers deep a result may be. */
  private static final int MAX_INDIRECTION = 16;

  /** How many terms one unification may visit, which keeps inference linear. */
  private static final int MAX_STEPS = 256;

  private static final int CACHED_SPACES = AddressSpaces.GENERIC + 1;

  private enum Kind {
    /** Unknown, or else bound to the term in its link. */
    VARIABLE,
    /** Exactly its shape. Its link is the latest term that points to it, which uses can share. */
    RIGID,
    /** The pointee of a pointer that stands for an opaque handle, such as an image. */
    HANDLE,
    /** A pointer, array or vector, whose link is its child. */
    WRAPPER,
    /** Its link is the first of a run of variables, which are bound to its children. */
    FUNCTION
  }

  private final TypeTable types;
  private Kind[] kinds = new Kind[256];
  private Type[] shapes = new Type[kinds.length];
  private int[] links = new int[kinds.length];
  private Type[] solutions = {};
  private byte[] indirections = {};
  private int count = 1;
  private int[] groundTerms;
  private Type[] pointers = {};
  private int steps;

  Terms(TypeTable types) {
    this.types = types;
    groundTerms = new int[types.count()];
  }

  /** Whether a type has pointers outside of any struct. */
  static boolean varies(Type type) {
    return type.leaf().isPointer();
  }

  private static boolean isSequence(Type type) {
    return type.kind() == TypeKind.ARRAY || type.kind() == TypeKind.VECTOR;
  }

  /** A term of which no pointee is known. */
  int fresh(Type type) {
    return varies(type) ? pointing(type, variable()) : ground(type);
  }

  /** A term for a pointer, or for arrays or a vector of pointers, with a pointee. */
  int pointing(Type shape, int pointee) {
    if (isSequence(shape)) {
      return add(Kind.WRAPPER, shape, pointing(shape.member(0), pointee));
    } else if (kinds[pointee] != Kind.RIGID) {
      return add(Kind.WRAPPER, shape, pointee);
    }
    if (!shape.equals(shapes[links[pointee]])) {
      int pointer = add(Kind.WRAPPER, shape, pointee);
      links[pointee] = pointer;
    }
    return links[pointee];
  }

  /** A term for a pointer that is really a handle. */
  int handle(Type pointer, Type handle) {
    return pointing(pointer, add(Kind.HANDLE, handle, 0));
  }

  /** A term for a signature, of which no pointee is known. */
  int function(FunctionType signature) {
    List<Type> parameters = signature.parameters();
    int first = count;
    for (int i = 0; i <= parameters.size(); i++) {
      variable();
    }
    for (int i = 0; i <= parameters.size(); i++) {
      int part = fresh(i == 0 ? signature.result() : parameters.get(i - 1));
      links[first + i] = part;
    }
    return add(Kind.FUNCTION, signature, first);
  }

  /** The term with no unknowns for a type, in which a pointer with no pointee points to bytes. */
  int ground(Type type) {
    if (type.index() >= groundTerms.length) {
      groundTerms = Arrays.copyOf(groundTerms, 2 * types.count());
    }
    if (groundTerms[type.index()] == 0) {
      int term;
      if (type instanceof TypedPointerType pointer) {
        term = pointing(types.pointer(pointer.addressSpace()), ground(pointer.pointee()));
      } else {
        term = varies(type) ? pointing(type, ground(types.i8())) : add(Kind.RIGID, type, 0);
      }
      groundTerms[type.index()] = term;
    }
    return groundTerms[type.index()];
  }

  /** The pointee in a term that was made for a type that {@link #varies}. */
  int pointee(int term) {
    int wrapper = term;
    while (!shapes[wrapper].isPointer()) {
      wrapper = links[wrapper];
    }
    return links[wrapper];
  }

  int result(int function) {
    return links[links[function]];
  }

  int parameter(int function, int position) {
    return links[links[function] + 1 + position];
  }

  /** Makes two terms equal, unless they conflict. */
  void unify(int left, int right) {
    steps = 0;
    merge(left, right);
  }

  private boolean merge(int left, int right) {
    int a = find(left);
    int b = find(right);
    if (a == b) {
      return true;
    } else if (kinds[a] == Kind.VARIABLE || kinds[b] == Kind.VARIABLE) {
      // The younger variable points to the older, which keeps chains short.
      boolean bindA = kinds[a] == Kind.VARIABLE && (kinds[b] != Kind.VARIABLE || a > b);
      return bindA ? bind(a, b) : bind(b, a);
    } else if (kinds[a] != kinds[b] || !shapes[a].equals(shapes[b]) || ++steps > MAX_STEPS) {
      return false;
    }
    for (int i = 0; i < childCount(a); i++) {
      if (!merge(links[a] + i, links[b] + i)) {
        return false;
      }
    }
    return true;
  }

  private boolean bind(int variable, int term) {
    if (mayContain(term, variable)) {
      return false;
    }
    links[variable] = term;
    return true;
  }

  private boolean mayContain(int term, int variable) {
    int root = find(term);
    if (root == variable || ++steps > MAX_STEPS) {
      return true;
    }
    for (int i = 0; i < childCount(root); i++) {
      if (mayContain(links[root] + i, variable)) {
        return true;
      }
    }
    return false;
  }

  private int childCount(int term) {
    if (kinds[term] == Kind.FUNCTION) {
      return 1 + ((FunctionType) shapes[term]).parameterCount();
    }
    return kinds[term] == Kind.WRAPPER ? 1 : 0;
  }

  private int find(int term) {
    int root = term;
    while (kinds[root] == Kind.VARIABLE && links[root] != 0) {
      int next = links[root];
      if (kinds[next] == Kind.VARIABLE && links[next] != 0) {
        links[root] = links[next];
      }
      root = next;
    }
    return root;
  }

  /** The type that a term has come to stand for. No unification may follow. */
  Type solve(int term) {
    Type known = term < solutions.length ? solutions[term] : null;
    return known != null ? known : solve(term, 0);
  }

  private Type solve(int term, int depth) {
    int root = find(term);
    if (count > solutions.length) {
      solutions = Arrays.copyOf(solutions, count + count / 8);
      indirections = Arrays.copyOf(indirections, solutions.length);
    }
    if (solutions[root] == null) {
      Type solution =
          switch (kinds[root]) {
            case VARIABLE -> types.i8();
            case RIGID, HANDLE -> shapes[root];
            case WRAPPER ->
                shapes[root] instanceof PointerType pointer
                    ? solvePointer(root, pointer.addressSpace(), depth)
                    : withElement(shapes[root], solveChild(root, 0, depth));
            case FUNCTION -> solveFunction(root, (FunctionType) shapes[root], depth);
          };
      solutions[root] = solution;
    }
    return solutions[root];
  }

  private Type solvePointer(int term, int addressSpace, int depth) {
    int child = find(links[term]);
    if (kinds[child] == Kind.HANDLE) {
      return shapes[child];
    }
    if (depth < MAX_INDIRECTION || kinds[child] == Kind.RIGID) {
      Type pointee = solve(child, depth + 1);
      if (indirections[child] < MAX_INDIRECTION) {
        indirections[term] = (byte) (indirections[child] + 1);
        return pointerTo(pointee, addressSpace);
      }
    }
    // A pointee that is cut short keeps its shape, since it may be the type of a variable.
    indirections[term] = 2;
    Type cut = kinds[child] == Kind.WRAPPER ? solve(ground(shapes[child])) : types.i8();
    return pointerTo(cut, addressSpace);
  }

  /** As {@link TypeTable#typedPointer}, without hashing, since every access asks for one. */
  Type pointerTo(Type pointee, int addressSpace) {
    int slot = pointee.index() * CACHED_SPACES + addressSpace;
    if (addressSpace >= CACHED_SPACES) {
      return types.typedPointer(pointee, addressSpace);
    } else if (slot >= pointers.length) {
      pointers = Arrays.copyOf(pointers, 2 * slot + CACHED_SPACES);
    }
    if (pointers[slot] == null) {
      pointers[slot] = types.typedPointer(pointee, addressSpace);
    }
    return pointers[slot];
  }

  private Type solveFunction(int term, FunctionType shape, int depth) {
    Type result = solveChild(term, 0, depth);
    List<Type> parameters = new ArrayList<>(shape.parameterCount());
    for (int i = 1; i < childCount(term); i++) {
      parameters.add(solveChild(term, i, depth));
    }
    return types.function(result, parameters, shape.isVariadic());
  }

  private Type solveChild(int parent, int position, int depth) {
    int child = find(links[parent] + position);
    Type solution = solve(child, depth);
    indirections[parent] = (byte) Math.max(indirections[parent], indirections[child]);
    return solution;
  }

  /** An array or vector of the same length as {@code shape}. */
  Type withElement(Type shape, Type element) {
    return shape.isVector()
        ? types.withScalar(shape, element)
        : types.array(element, shape.memberCount());
  }

  private int variable() {
    return add(Kind.VARIABLE, types.i8(), 0);
  }

  private int add(Kind kind, Type shape, int link) {
    if (count == kinds.length) {
      int capacity = 2 * count;
      kinds = Arrays.copyOf(kinds, capacity);
      shapes = Arrays.copyOf(shapes, capacity);
      links = Arrays.copyOf(links, capacity);
    }
    kinds[count] = kind;
    shapes[count] = shape;
    links[count] = link;
    return count++;
  }
}
