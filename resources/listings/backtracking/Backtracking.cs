// Backtracking. Reads an order, and prints all its magic squares. Order 4 is very slow.
using System;

class Program {
    // @begin
    static void Fill(int[] square, int cell) {
        if (cell == square.Length) {  // @full
            Show(square);  // @show
            return;  // @return
        }
        for (int number = 1; number <= square.Length; number++)  // @next
            if (!Contains(square, number)) {  // @unused
                square[cell] = number;  // @write
                if (FullLinesAddUp(square))  // @test
                    Fill(square, cell + 1);  // @deeper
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

    static bool FullLinesAddUp(int[] square) {
        int n = Order(square);
        for (int i = 0; i < n; i++)
            if (LineFails(square, i * n, 1) || LineFails(square, i, n))
                return false;
        return !LineFails(square, 0, n + 1) && !LineFails(square, n - 1, n - 1);
    }

    // The cells are numbered from 0, row by row. An empty cell holds 0.
    static bool LineFails(int[] square, int first, int step) {
        int n = Order(square), total = 0;
        for (int i = 0; i < n; i++) {
            if (square[first + i * step] == 0)
                return false;
            total += square[first + i * step];
        }
        return total != n * (n * n + 1) / 2;
    }

    static int Order(int[] square) {
        return (int) Math.Sqrt(square.Length);
    }

    static void Show(int[] square) {
        int n = Order(square);
        for (int cell = 0; cell < n * n; cell++)
            Console.Write(square[cell] + (cell % n == n - 1 ? "\n" : " "));
        Console.WriteLine();
    }

    static void Main() {
        int n = int.Parse(Console.ReadLine());
        Fill(new int[n * n], 0);
    }
}
