// Strachey's method. Reads an order 6, 10, 14, ..., and prints a magic square.
using System;

class Program {
    // @begin
    static int[,] Strachey(int n) {
        if (n % 4 != 2 || n < 6)  // @check
            throw new ArgumentException("wrong n");  // @refuse
        int half = n / 2;  // @half
        int[,] small = Siamese(half);  // @small
        int[,] square = new int[n, n];  // @empty
        for (int part = 0; part < 4; part++) {  // @part
            int top = half * Down[part];  // @top
            int left = half * Across[part];  // @left
            for (int row = top; row < top+half; row++)  // @copy-row
                for (int col = left; col < left+half; col++) {  // @copy-col
                    int number = small[row - top, col - left];  // @take
                    number += part * half * half;  // @add
                    square[row, col] = number;  // @copy
                }
        }
        int k = n / 4;  // @k
        for (int row = 0; row < half; row++) {  // @row
            int first = (row == k) ? 1 : 0;  // @first
            for (int col = first; col < n; col++)  // @col
                if (col < first + k || col > n - k) {  // @marked
                    int number = square[row + half, col];  // @keep
                    square[row + half, col] = square[row, col];  // @lower
                    square[row, col] = number;  // @upper
                }
        }
        return square;  // @return
    }
    // @end

    // Where each quarter lies.
    static readonly int[] Down = {0, 1, 0, 1}, Across = {0, 1, 1, 0};

    static int[,] Siamese(int n) {
        if (n % 2 == 0)
            throw new ArgumentException("even n");
        int[,] square = new int[n, n];
        int row = 0, col = n / 2;
        square[row, col] = 1;
        for (int number = 2; number <= n*n; number++) {
            int up = row - 1, right = col + 1;
            if (up < 0)
                up = n - 1;
            if (right == n)
                right = 0;
            if (square[up, right] == 0) {
                row = up;
                col = right;
            } else {
                row = (row + 1) % n;
            }
            square[row, col] = number;
        }
        return square;
    }

    static void Show(int[,] square) {
        int n = square.GetLength(0);
        for (int row = 0; row < n; row++) {
            string line = "";
            for (int col = 0; col < n; col++)
                line += square[row, col] + " ";
            Console.WriteLine(line.Trim());
        }
    }

    static void Main() {
        int n = int.Parse(Console.ReadLine());
        Show(Strachey(n));
    }
}
