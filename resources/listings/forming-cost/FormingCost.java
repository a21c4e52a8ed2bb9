// The forming cost. Reads a 3 by 3 grid, and prints the least cost of making it magic.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class FormingCost {
    // @begin
    static long formingCost(long[] grid) {
        long best = Long.MAX_VALUE;  // @no-best
        for (int[] square : permutations(9)) {  // @next
            if (misses15(square, ROWS))  // @rows
                continue;  // @bad-row
            if (misses15(square, COLUMNS))  // @columns
                continue;  // @bad-column
            if (misses15(square, DIAGONALS))  // @diagonals
                continue;  // @bad-diagonal
            long cost = distance(grid, square);  // @cost
            if (cost < best)  // @cheaper
                best = cost;  // @best
        }
        return best;  // @return
    }
    // @end

    // The cells are numbered 0 to 8, row by row.
    static final int[][] ROWS = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}};
    static final int[][] COLUMNS = {{0, 3, 6}, {1, 4, 7}, {2, 5, 8}};
    static final int[][] DIAGONALS = {{0, 4, 8}, {2, 4, 6}};

    static boolean misses15(int[] square, int[][] lines) {
        for (int[] line : lines)
            if (square[line[0]] + square[line[1]] + square[line[2]] != 15)
                return true;
        return false;
    }

    static long distance(long[] grid, int[] square) {
        long sum = 0;
        for (int cell = 0; cell < 9; cell++)
            sum += Math.abs(grid[cell] - square[cell]);
        return sum;
    }

    // Every arrangement of 1 to size. An empty cell holds 0.
    static List<int[]> permutations(int size) {
        List<int[]> found = new ArrayList<>();
        arrange(new int[size], 0, found);
        return found;
    }

    // @begin
    static void arrange(int[] square, int cell, List<int[]> found) {
        if (cell == square.length) {  // @full
            found.add(square.clone());  // @show
            return;  // @return
        }
        for (int number = 1; number <= square.length; number++)  // @next
            if (!contains(square, number)) {  // @unused
                square[cell] = number;  // @write
                arrange(square, cell + 1, found);  // @deeper
                square[cell] = 0;  // @erase
            }
    }
    // @end

    static boolean contains(int[] square, int number) {
        for (int each : square)
            if (each == number)
                return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        long[] grid = new long[9];
        for (int cell = 0; cell < 9; cell++)
            grid[cell] = input.nextLong();
        System.out.println(formingCost(grid));
    }
}
