// Backtracking. Reads an order, and prints all its magic squares. Order 4 is very slow.
import java.util.Scanner;

class Backtracking {
    // @begin
    static void fill(int[] square, int cell) {
        if (cell == square.length) {  // @full
            show(square);  // @show
            return;  // @return
        }
        for (int number = 1; number <= square.length; number++)  // @next
            if (!contains(square, number)) {  // @unused
                square[cell] = number;  // @write
                if (fullLinesAddUp(square))  // @test
                    fill(square, cell + 1);  // @deeper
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

    static boolean fullLinesAddUp(int[] square) {
        int n = order(square);
        for (int i = 0; i < n; i++)
            if (lineFails(square, i * n, 1) || lineFails(square, i, n))
                return false;
        return !lineFails(square, 0, n + 1) && !lineFails(square, n - 1, n - 1);
    }

    // The cells are numbered from 0, row by row. An empty cell holds 0.
    static boolean lineFails(int[] square, int first, int step) {
        int n = order(square), total = 0;
        for (int i = 0; i < n; i++) {
            if (square[first + i * step] == 0)
                return false;
            total += square[first + i * step];
        }
        return total != n * (n * n + 1) / 2;
    }

    static int order(int[] square) {
        return (int) Math.sqrt(square.length);
    }

    static void show(int[] square) {
        int n = order(square);
        for (int cell = 0; cell < n * n; cell++)
            System.out.print(square[cell] + (cell % n == n - 1 ? "\n" : " "));
        System.out.println();
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        fill(new int[n * n], 0);
    }
}
