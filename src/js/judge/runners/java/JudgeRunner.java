import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/** This is the judge's runner for Java. It follows ../protocol.ts, and the judge fills in the call of the solution. */
class JudgeRunner {
    static final StreamTokenizer requests = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int[] read(int count) throws IOException {
        int[] numbers = new int[count];
        for (int index = 0; index < count; index++) {
            if (requests.nextToken() == StreamTokenizer.TT_EOF) System.exit(0);
            numbers[index] = (int) requests.nval;
        }
        return numbers;
    }

    public static void main(String[] args) throws Exception {
        PrintStream replies = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        replies.println("\036ready");
        while (true) {
            int[] size = read(2);
            int[][] grid = new int[size[0]][];
            for (int row = 0; row < size[0]; row++) grid[row] = read(size[1]);
            int[] start = read(2), goal = read(2);
            Object answer = CALL;
            replies.println("\036answer " + (answer instanceof String ? "\"" + answer + "\"" : answer));
        }
    }
}
