// Java wants any import lines of your own up here. The usual ones are here already.
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // Only answers go to the file. What your code prints goes to the screen.
        PrintStream answersFile = System.out;
        System.setOut(System.err);
        Method method;
        try {
            method = Solution.class.getDeclaredMethod("winningPlayer", int.class, int.class);
        } catch (NoSuchMethodException absent) {
            method = Solution.class.getDeclaredMethod("losingPlayer", int.class, int.class);
        }
        for (int x = 1; x <= 100; x++) {
            for (int y = 1; y <= 100; y++) {
                String line = ask(method, x, y).replaceAll("\\R", " ");
                answersFile.printf("%.44s%n", line);
            }
        }
    }

    static String ask(Method method, int x, int y) throws Exception {
        try {
            Object answer = method.invoke(new Solution(), x, y);
            boolean isPlain = answer == null || answer.equals("Alice") || answer.equals("Bob");
            // Quotes show a space, or an empty string.
            return isPlain ? String.valueOf(answer) : "\"" + answer + "\"";
        } catch (InvocationTargetException failure) {
            return "! " + failure.getCause().toString().replace("java.lang.", "");
        }
    }
}

// LeetCode has this class. Delete it if your code has its own.
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}

// YOUR CODE HERE
