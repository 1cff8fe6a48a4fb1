package dev.jspirv.cli;

import com.google.common.base.Ascii;
import java.util.Arrays;

/** Guesses what a misspelt name was meant to be. */
final class Spelling {
  private Spelling() {}

  /** Returns a question to append to a message, or nothing if no known name is close. */
  static String suggestion(String wrong, Iterable<String> known) {
    String suggestion = "";
    int shortest = wrong.length() / 3 + 1;
    for (String name : known) {
      int distance = distance(Ascii.toLowerCase(wrong), Ascii.toLowerCase(name));
      if (distance < shortest) {
        shortest = distance;
        suggestion = "; did you mean '" + name + "'?";
      }
    }
    return suggestion;
  }

  /** The number of characters to insert, delete or replace to turn one string into the other. */
  private static int distance(String a, String b) {
    int[] row = new int[b.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
