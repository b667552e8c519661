import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int bags = 0;
        while (n > 0) {
            if (n % 5 == 0) {
                System.out.println(bags + n / 5);
                return;
            }
            n -= 3;
            bags++;
        }
        System.out.println(0);
    }
}
