import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** Runs versions of a program one after another. `driver.rs` has the protocol. */
public class SolveDriver {
    private static final long STACK_BYTES = 256L << 20;
    /** A job that sleeps is stopped by the clock, after so many times its limit. */
    private static final long CLOCK_SLACK = 10;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** One run. A class loader of its own gives it new static variables. */
    private static final class Job implements Runnable {
        private final String version;
        volatile char ending = 'C';
        /** It has every thread that the program starts, as learners do for a deep stack. */
        final ThreadGroup group = new ThreadGroup("job");
        volatile long nanoseconds;

        Job(String version) {
            this.version = version;
        }

        @Override
        public void run() {
            URL[] classes = {SolveDriver.class.getProtectionDomain().getCodeSource().getLocation()};
            ClassLoader platform = SolveDriver.class.getClassLoader().getParent();
            try {
                // It stays open, since other threads may load classes after `main` has returned.
                Class<?> program = new URLClassLoader(classes, platform).loadClass(version + ".MAIN_CLASS");
                Method main = program.getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                ending = 'D';
            } catch (InvocationTargetException thrown) {
                ending = "solve: done".equals(thrown.getCause().getMessage()) ? 'D' : 'C';
            } catch (Throwable other) {
                ending = 'C';
            }
            nanoseconds = Math.max(nanoseconds, THREADS.getCurrentThreadCpuTime());
        }

        /** Those that would keep a program of its own from ending. */
        List<Thread> threads() {
            Thread[] all = new Thread[group.activeCount() + 1];
            List<Thread> alive = new ArrayList<>(Arrays.asList(all).subList(0, group.enumerate(all)));
            alive.removeIf(Thread::isDaemon);
            return alive;
        }
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream output = System.out;
        // Its first use takes longer than most jobs may.
        new Scanner("1").nextInt();
        String.format("%d", 1);
        for (String line; (line = jobs.readLine()) != null; ) {
            String[] words = line.split(" ", 3);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            Job job = new Job(words[0]);
            Thread thread = new Thread(job.group, job, "main", STACK_BYTES);
            long limit = Long.parseLong(words[1]) * 1_000_000;
            try (InputStream input = new java.io.BufferedInputStream(new FileInputStream(words[2]))) {
                System.setIn(input);
                System.setOut(new PrintStream(printed, false, "UTF-8"));
                thread.start();
                boolean isLate = overruns(job, limit);
                if (!isLate) {
                    printed.writeTo(output);
                }
                output.print("\0solve\0" + (isLate ? 'T' : job.ending) + job.nanoseconds / 1000 + ";");
                output.flush();
                if (isLate && !job.threads().stream().allMatch(SolveDriver::stops)) {
                    break;
                }
            }
        }
        Runtime.getRuntime().halt(0);
    }

    @SuppressWarnings("deprecation")
    private static boolean overruns(Job job, long limit) throws InterruptedException {
        long began = System.nanoTime();
        for (List<Thread> alive; !(alive = job.threads()).isEmpty(); alive.get(0).join(4)) {
            long used = 0;
            for (Thread thread : alive) {
                used += THREADS.getThreadCpuTime(thread.getId());
            }
            job.nanoseconds = Math.max(job.nanoseconds, used);
            if (Math.max(used, (System.nanoTime() - began) / CLOCK_SLACK) > limit) {
                return true;
            }
        }
        return false;
    }

    /** From Java 20 on, a thread cannot be stopped. */
    private static boolean stops(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
            thread.join(200);
        } catch (ReflectiveOperationException | InterruptedException refused) {
            return false;
        }
        return !thread.isAlive();
    }
}
