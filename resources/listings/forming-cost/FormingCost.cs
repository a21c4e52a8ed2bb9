// The forming cost. Reads a 3 by 3 grid, and prints the least cost of making it magic.
using System;
using System.Collections.Generic;

class Program {
    // @begin
    static long FormingCost(long[] grid) {
        long best = long.MaxValue;  // @no-best
        foreach (int[] square in Permutations(9)) {  // @next
            if (Misses15(square, Rows))  // @rows
                continue;  // @bad-row
            if (Misses15(square, Columns))  // @columns
                continue;  // @bad-column
            if (Misses15(square, Diagonals))  // @diagonals
                continue;  // @bad-diagonal
            long cost = Distance(grid, square);  // @cost
            if (cost < best)  // @cheaper
                best = cost;  // @best
        }
        return best;  // @return
    }
    // @end

    // The cells are numbered 0 to 8, row by row.
    static readonly int[][] Rows = {new[] {0, 1, 2}, new[] {3, 4, 5}, new[] {6, 7, 8}};
    static readonly int[][] Columns = {new[] {0, 3, 6}, new[] {1, 4, 7}, new[] {2, 5, 8}};
    static readonly int[][] Diagonals = {new[] {0, 4, 8}, new[] {2, 4, 6}};

    static bool Misses15(int[] square, int[][] lines) {
        foreach (int[] line in lines)
            if (square[line[0]] + square[line[1]] + square[line[2]] != 15)
                return true;
        return false;
    }

    static long Distance(long[] grid, int[] square) {
        long sum = 0;
        for (int cell = 0; cell < 9; cell++)
            sum += Math.Abs(grid[cell] - square[cell]);
        return sum;
    }

    // Every arrangement of 1 to size. An empty cell holds 0.
    static List<int[]> Permutations(int size) {
        var found = new List<int[]>();
        Arrange(new int[size], 0, found);
        return found;
    }

    // @begin
    static void Arrange(int[] square, int cell, List<int[]> found) {
        if (cell == square.Length) {  // @full
            found.Add((int[]) square.Clone());  // @show
            return;  // @return
        }
        for (int number = 1; number <= square.Length; number++)  // @next
            if (!Contains(square, number)) {  // @unused
                square[cell] = number;  // @write
                Arrange(square, cell + 1, found);  // @deeper
                square[cell] = 0;  // @erase
            }
    }
    // @end

    static bool Contains(int[] square, int number) {
        foreach (int each in square)
            if (each == number)
                return true;
        return false;
    }

    static void Main() {
        char[] spaces = {' ', '\t', '\r', '\n'};
        string[] words = Console.In.ReadToEnd().Split(spaces, StringSplitOptions.RemoveEmptyEntries);
        Console.WriteLine(FormingCost(Array.ConvertAll(words, long.Parse)));
    }
}
