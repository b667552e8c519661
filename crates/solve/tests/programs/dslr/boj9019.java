package study.week3;

import java.util.ArrayDeque;
import java.util.Scanner;

// Neither the file nor the class is called Main: public class Decoy {
class Register {
    static int apply(int x, char command) {
        switch (command) {
            case 'D': return 2 * x % 10000;
            case 'S': return (x + 9999) % 10000;
            case 'L': return x % 1000 * 10 + x / 1000;
            default: return x % 10 * 1000 + x / 10;
        }
    }
}

class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt(); count > 0; count--) {
            int a = in.nextInt();
            int b = in.nextInt();
            String[] routes = new String[10000];
            ArrayDeque<Integer> queue = new ArrayDeque<>();
            routes[a] = "";
            queue.add(a);
            while (routes[b] == null) {
                int x = queue.remove();
                for (char command : "DSLR".toCharArray()) {
                    int y = Register.apply(x, command);
                    if (routes[y] == null) {
                        routes[y] = routes[x] + command;
                        queue.add(y);
                    }
                }
            }
            System.out.println(routes[b]);
        }
    }
}
