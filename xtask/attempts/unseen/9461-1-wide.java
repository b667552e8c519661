import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] p = new int[101];
        p[1] = p[2] = p[3] = 1;
        for (int i = 4; i <= 100; i++) p[i] = p[i - 2] + p[i - 3];
        int t = sc.nextInt();
        while (t-- > 0) {
            int n = sc.nextInt();
            System.out.println(p[n]);
        }
    }
}
