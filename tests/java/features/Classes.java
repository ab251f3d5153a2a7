public class Classes {
    static class Coin {
        int pence = 1;

        @Override
        public boolean equals(Object other) {
            if (other == null || getClass() != other.getClass()) return false;
            return pence == ((Coin) other).pence;
        }
    }

    static class Token extends Coin { }

    public static void main(String[] args) {
        Coin coin = new Coin(), token = new Token(), none = null;
        System.out.println(coin.equals(new Coin()) + " " + coin.equals(token) + " " + coin.getClass().equals(token.getClass()));
        System.out.println(token.getClass().getSimpleName() + (token.getClass() == new Token().getClass()));
        System.out.println(none.getClass().getSimpleName());
    }
}
